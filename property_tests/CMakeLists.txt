find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# The library hides its conversions between Rows and Board.
add_executable(property_tests ${sources} ../harness/library/rows.cpp)
target_link_libraries(property_tests PRIVATE fuzz2048::testing harness rapidcheck rapidcheck_gtest GTest::gtest)
target_link_libraries(property_tests PRIVATE game_${for_tests} models_usual text_usual ${test_sanitizers})
target_compile_options(property_tests PRIVATE -O1)
gtest_discover_tests(property_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS property)
