fuzz2048_library(fuzz EXCEPT "^(engine_|move|solve|reader)" USES harness os)

add_library(fuzz2048-engine SHARED engine_calls.cpp engine_driver.cpp ../tool/subjects/engine/engine_protocol.cpp)
target_link_libraries(fuzz2048-engine PRIVATE fuzz)
target_link_options(fuzz2048-engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/engine_driver.map)
fuzz2048_support(fuzz2048-engine everything)

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(STATUS "libFuzzer needs Clang, so the fuzz targets are left out")
    return()
endif()

# ClusterFuzzLite replaces both with its own.
set(FUZZ2048_FUZZ_FLAGS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -fno-sanitize-coverage=trace-cmp,stack-depth -gline-tables-only -gdwarf-4
    CACHE STRING "Instrumentation of the code under test")
set(FUZZ2048_FUZZ_ENGINE -fsanitize=fuzzer,address,undefined CACHE STRING "What a fuzz target links with")

# Only the code under test is instrumented: the harness and the invariants would cost time, and their
# coverage would steer the search to nothing. These objects take the place of their libraries' own.
add_library(under_test OBJECT)
foreach(library board impls oracle)
    get_target_property(sources ${library} SOURCES)
    list(REMOVE_ITEM sources invariants.cpp)
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/${library}/)
    target_sources(under_test PRIVATE ${sources})
endforeach()
set_source_files_properties(../oracle/fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(under_test PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# Sanitizers swell small functions past the usual limit for inlining.
target_compile_options(under_test PRIVATE ${FUZZ2048_FUZZ_FLAGS} -UNDEBUG -mllvm -inline-threshold=1000)
target_link_libraries(under_test PRIVATE fmt::fmt hwy::hwy)

foreach(name move solve reader)
    add_executable(fuzz-${name} $<TARGET_OBJECTS:under_test> ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzz ${FUZZ2048_FUZZ_ENGINE})
    fuzz2048_support(fuzz-${name} everything)
endforeach()
target_link_libraries(fuzz-reader PRIVATE read)
