find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The shared library would need a second variant of the game, so its sources are compiled in.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../harness/library/*.cpp)
add_executable(property_tests ${sources})
target_link_libraries(property_tests PRIVATE harness os rapidcheck rapidcheck_gtest GTest::gtest)
target_link_libraries(property_tests PRIVATE game_${for_tests} models_usual text_usual store_usual ${test_sanitizers})
target_compile_options(property_tests PRIVATE -O1)
target_compile_definitions(property_tests PRIVATE FUZZ2048_SOURCE="${PROJECT_SOURCE_DIR}")
# A finding's path and its command then hold where ci/test was typed.
gtest_discover_tests(property_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                     PROPERTIES TIMEOUT 600 LABELS property)
