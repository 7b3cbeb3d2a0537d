fuzz2048_library(oracle USES board hwy::hwy)
# It includes itself, once for each instruction set.
set_source_files_properties(fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
