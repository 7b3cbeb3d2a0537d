# What FetchContent and add_subdirectory get: fuzz2048::testing alone. It is one target, since names
# such as `board` would clash with the user's, and it sets nothing in the user's cache.
include(cmake/functions.cmake)
if(NOT TARGET fmt::fmt)
    find_package(fmt REQUIRED)
endif()
if(NOT TARGET hwy::hwy)
    fuzz2048_find_highway()
endif()
find_package(Threads REQUIRED)
fuzz2048_embed(corpus/deep.txt corpus/deep_narrow.txt corpus/narrow.txt corpus/seeds.txt corpus/suite.txt corpus/witnesses.txt
               harness/report/phrases/english.txt harness/report/phrases/korean.txt)

add_library(fuzz2048-testing STATIC)
add_library(fuzz2048::testing ALIAS fuzz2048-testing)
foreach(folder board impls oracle harness)
    file(GLOB_RECURSE sources ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(html_report|html_blocks|marks_table|junit_report|campaign_page|markup)\\.cpp$")
    target_sources(fuzz2048-testing PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_source_files_properties(oracle/fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(fuzz2048-testing PROPERTIES
    CXX_STANDARD 20 POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(fuzz2048-testing BEFORE PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_include_directories(fuzz2048-testing SYSTEM PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(fuzz2048-testing PRIVATE fmt::fmt hwy::hwy Threads::Threads)
target_compile_features(fuzz2048-testing INTERFACE cxx_std_14)
# The oracle must be quick in a debug build too, and the user's warnings are not for our code.
target_compile_options(fuzz2048-testing PRIVATE -O2 -DNDEBUG -w)
