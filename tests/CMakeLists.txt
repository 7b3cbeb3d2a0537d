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

find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(end_to_end_tests PRIVATE jobs ${usual_tool} PkgConfig::httplib)
add_dependencies(end_to_end_tests own_targets)
target_link_libraries(unit_tests PRIVATE watch fuzz2048::testing)
add_dependencies(unit_tests support)
target_sources(unit_tests PRIVATE ../harness/library/rows.cpp)
target_link_libraries(unit_tests PRIVATE
    game_${for_tests} models_usual text_${for_tests} readers_${for_tests} store_${for_tests} languages_usual ${test_sanitizers})

# The command with one more language, which takes one new file and one line in the list.
set(list ${PROJECT_SOURCE_DIR}/tool/languages/list.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
file(READ ${list} text)
string(REPLACE "LANGUAGE(c_language)," "LANGUAGE(c_language), LANGUAGE(awk_language)," text "${text}")
file(CONFIGURE OUTPUT longer_list.cpp CONTENT "@text@" @ONLY)
add_executable(fuzz2048-with-awk programs/awk_language.cpp ${CMAKE_CURRENT_BINARY_DIR}/longer_list.cpp)
target_compile_options(fuzz2048-with-awk PRIVATE -O0)
target_link_libraries(fuzz2048-with-awk PRIVATE cli ${usual_harness} readers_usual store_usual)
add_dependencies(end_to_end_tests fuzz2048-with-awk)
