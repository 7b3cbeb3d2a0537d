cmake_minimum_required(VERSION 3.22)
project(fuzz2048 VERSION 3.0.0 LANGUAGES CXX
        DESCRIPTION "Differential testing and fuzzing of 2048 move logic")

if(NOT PROJECT_IS_TOP_LEVEL)
    include(cmake/subproject.cmake)
    return()
endif()

option(BUILD_TESTING "Build the tests" ON)
option(FUZZ2048_BENCH "Build the benchmarks" OFF)
option(FUZZ2048_WERROR "Treat warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/settings.cmake)

find_package(fmt REQUIRED)
fuzz2048_find_highway()
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/variants.cmake)

# From the lowest row to the highest; ci/check_includes.py holds includes to this order.
foreach(folder board harness tool fuzz)
    add_subdirectory(${folder})
endforeach()

if(BUILD_TESTING)
    enable_testing()
    find_package(GTest REQUIRED)
    add_subdirectory(property_tests)
    add_subdirectory(tests)
endif()
if(FUZZ2048_BENCH)
    add_subdirectory(bench)
endif()

include(cmake/packaging.cmake)
