fuzz2048_library(oracle fast.cpp fast_kernel.cpp geometry.cpp invariants.cpp routes.cpp spec.cpp
                 USES board hwy::hwy)
# It includes itself, once for each instruction set.
set_source_files_properties(fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
