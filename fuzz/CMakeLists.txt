add_library(fuzz STATIC built_ins.cpp mutator.cpp report.cpp)
set_target_properties(fuzz PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(mutator.cpp report.cpp PROPERTIES UNITY_GROUP fuzz)
target_link_libraries(fuzz PUBLIC harness os)
# A crash is then told with our own frame.
target_compile_options(fuzz PRIVATE -g1 -gdwarf-4)

add_library(fuzz2048-engine SHARED engine_calls.cpp engine_driver.cpp ../tool/subjects/engine/engine_protocol.cpp)
target_link_libraries(fuzz2048-engine PRIVATE fuzz)
target_link_options(fuzz2048-engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/engine_driver.map)
fuzz2048_support(fuzz2048-engine everything)

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(STATUS "libFuzzer needs Clang, so the fuzz targets are left out")
    return()
endif()

# ClusterFuzzLite replaces both with its own.
set(FUZZ2048_FUZZ_FLAGS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -fno-sanitize-coverage=trace-cmp,stack-depth -gline-tables-only -gdwarf-4
    CACHE STRING "Instrumentation of the code under test")
set(FUZZ2048_FUZZ_ENGINE -fsanitize=fuzzer,address,undefined CACHE STRING "What a fuzz target links with")

# second_build(NAME SOURCES PATTERN... FLAGS FLAG...): objects that are linked ahead of the
# libraries, and so take the place of their own. Each library compiles those sources as a unit apart,
# which the linker then leaves out whole. Were a unit half replaced, its other half would go on using
# static variables that nothing fills.
function(second_build name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FLAGS")
    list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
    add_library(${name} OBJECT ${sources})
    target_compile_options(${name} PRIVATE -UNDEBUG ${arg_FLAGS})
    target_compile_definitions(${name} PRIVATE FUZZ2048_SECOND_BUILD)
    target_link_libraries(${name} PRIVATE fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
    set_property(SOURCE ${sources} TARGET_DIRECTORY board impls oracle harness read fuzz
                 APPEND_STRING PROPERTY UNITY_GROUP _${name})
endfunction()
find_package(nlohmann_json REQUIRED)
set_source_files_properties(../oracle/fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only the code under test is instrumented: the harness and the invariants would cost time, and their
# coverage would steer the search to nothing. Sanitizers swell small functions past the usual limit
# for inlining.
second_build(sanitized_game FLAGS ${FUZZ2048_FUZZ_FLAGS} -mllvm -inline-threshold=1000 SOURCES
    board/board.cpp impls/*/*.cpp oracle/fast*.cpp oracle/geometry.cpp oracle/spec.cpp)
second_build(sanitized_parsers FLAGS ${FUZZ2048_FUZZ_FLAGS} -O1 SOURCES
    board/text.cpp board/helpers/printable.cpp board/helpers/strings.cpp harness/problems/*.cpp tool/read/judge_input.cpp
    tool/read/boards/*.cpp tool/read/records/*.cpp tool/store/*json.cpp tool/watch/trace/*.cpp)

foreach(name move solve reader parsers)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzz ${FUZZ2048_FUZZ_ENGINE})
    fuzz2048_support(fuzz-${name} everything)
endforeach()
target_link_libraries(fuzz-move PRIVATE sanitized_game)
target_link_libraries(fuzz-solve PRIVATE sanitized_game)
target_link_libraries(fuzz-reader PRIVATE sanitized_parsers read)
target_link_libraries(fuzz-parsers PRIVATE sanitized_parsers subjects)

set(coverage -fprofile-instr-generate -fcoverage-mapping)
# The kernel is included by one of Highway's headers, and the lines of a system header are not counted.
second_build(plain_game SOURCES impls/*/*.cpp oracle/*.cpp
    FLAGS -O0 -gdwarf-4 ${coverage} -mllvm -runtime-counter-relocation --no-system-header-prefix=hwy/ -w)
second_build(plain_faults SOURCES harness/faults/model*.cpp harness/faults/line_moves.cpp fuzz/built_ins.cpp FLAGS -O0 -gdwarf-4)
add_executable(fuzz-replay replay.cpp)
target_link_libraries(fuzz-replay PRIVATE plain_game plain_faults fuzz ${coverage} -fsanitize=address)
fuzz2048_support(fuzz-replay everything)

# A campaign starts from the corpora, and a debugger and the page of coverage show the sources.
foreach(folder corpus fuzz harness/faults impls oracle)
    cmake_path(GET folder PARENT_PATH parent)
    set(place ${FUZZ2048_SUPPORT}/source/${parent})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${place})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/source/${folder} SYMBOLIC)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${place})
endforeach()
