find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(property_tests exhaustive.cpp generators.cpp generators_test.cpp main.cpp moves.cpp searches.cpp)
target_link_libraries(property_tests PRIVATE report rapidcheck rapidcheck_gtest GTest::gtest)
target_compile_options(property_tests PRIVATE -O1)
gtest_discover_tests(property_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS property)
