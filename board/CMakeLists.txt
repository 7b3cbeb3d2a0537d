fuzz2048_library(board USES fmt::fmt Threads::Threads)
# Beside an engine, ASan intercepts memset, which then costs more than the move.
target_compile_options(board PRIVATE -fno-builtin-memset)
