include(GoogleTest)

foreach(kind unit end_to_end)
    file(GLOB sources CONFIGURE_DEPENDS ${kind}/*.cpp)
    add_executable(${kind}_tests ${sources})
    target_link_libraries(${kind}_tests PRIVATE GTest::gmock_main)
    target_compile_options(${kind}_tests PRIVATE -O0)
    target_compile_definitions(${kind}_tests PRIVATE
        FUZZ2048_SOURCE="${PROJECT_SOURCE_DIR}" FUZZ2048_BUILD="${PROJECT_BINARY_DIR}")
    gtest_discover_tests(${kind}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES TIMEOUT 600 LABELS ${kind})
endforeach()
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/label_slow.cmake)

target_link_libraries(end_to_end_tests PRIVATE jobs)
add_dependencies(end_to_end_tests everything)
target_link_libraries(unit_tests PRIVATE watch fuzz2048::testing)
add_dependencies(unit_tests support)
target_sources(unit_tests PRIVATE ../harness/library/rows.cpp)
fuzz2048_sanitize(unit_tests sanitized_game sanitized_parsers)
