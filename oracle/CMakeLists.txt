fuzz2048_library(oracle USES board hwy::hwy)
# The first includes itself, once for each instruction set. The fuzz targets take the second as it is.
set_source_files_properties(fast_kernel.cpp invariants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
