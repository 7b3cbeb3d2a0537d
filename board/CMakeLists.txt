fuzz2048_library(board USES fmt::fmt Threads::Threads)
