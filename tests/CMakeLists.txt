include(GoogleTest)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
file(GLOB end_to_end_sources CONFIGURE_DEPENDS end_to_end/*.cpp)
foreach(kind unit end_to_end)
    add_executable(${kind}_tests ${${kind}_sources})
    target_link_libraries(${kind}_tests PRIVATE campaign report GTest::gmock_main)
    target_compile_options(${kind}_tests PRIVATE -O0)
    target_compile_definitions(${kind}_tests PRIVATE
        FUZZ2048_SOURCE="${PROJECT_SOURCE_DIR}" FUZZ2048_BUILD="${PROJECT_BINARY_DIR}")
    add_dependencies(${kind}_tests fuzz2048)
    gtest_discover_tests(${kind}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES LABELS ${kind} TIMEOUT 600)
endforeach()
