# A project that tests its own engine with fuzz2048::testing. It uses an installed fuzz2048, or with
# -DFUZZ2048_REPOSITORY=URL fetches and builds the library.
cmake_minimum_required(VERSION 3.22)
project(my_game CXX)

if(FUZZ2048_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(fuzz2048 GIT_REPOSITORY ${FUZZ2048_REPOSITORY} GIT_TAG HEAD)
    FetchContent_MakeAvailable(fuzz2048)
else()
    find_package(fuzz2048 REQUIRED)
endif()
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(board board.cpp)

add_executable(board_test board_test.cpp)
target_link_libraries(board_test PRIVATE board fuzz2048::testing GTest::gtest_main rapidcheck)
enable_testing()
add_test(NAME board_test COMMAND board_test)
