add_executable(fuzz2048 arguments.cpp console.cpp main.cpp reporter.cpp settings.cpp
               check.cpp faults.cpp fuzz.cpp gen.cpp merge.cpp repro.cpp solve.cpp sweep.cpp)
target_link_libraries(fuzz2048 PRIVATE campaign report CLI11::CLI11)
add_dependencies(fuzz2048 support)
# Optimizing CLI11 would double its compile time, to no gain.
set_source_files_properties(arguments.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0
    COMPILE_DEFINITIONS FUZZ2048_VERSION="${PROJECT_VERSION}")
install(TARGETS fuzz2048 DESTINATION bin)
