# The code that some programs need with other flags. Each part is a small library with named variants, and is in no
# other library. A program links exactly one variant of each part that it uses: the linker refuses none, and two.

# ClusterFuzzLite replaces both with its own.
set(FUZZ2048_FUZZ_FLAGS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -fno-sanitize-coverage=trace-cmp,stack-depth -gline-tables-only -gdwarf-4
    CACHE STRING "Instrumentation of the code under test")
set(FUZZ2048_FUZZ_ENGINE -fsanitize=fuzzer,address,undefined CACHE STRING "What a fuzz target links with")

# fuzz2048_part(NAME PATTERN...) names the sources of a part, and makes its variant NAME_usual.
macro(fuzz2048_part name)
    file(GLOB ${name}_sources CONFIGURE_DEPENDS ${ARGN})
    list(APPEND FUZZ2048_SOURCES_IN_PARTS ${${name}_sources})
    fuzz2048_variant(${name} usual ${FUZZ2048_INSTRUMENT})
endmacro()

# fuzz2048_variant(PART VARIANT FLAG...) makes the library PART_VARIANT.
function(fuzz2048_variant part variant)
    add_library(${part}_${variant} OBJECT EXCLUDE_FROM_ALL ${${part}_sources})
    target_compile_options(${part}_${variant} PRIVATE ${ARGN})
    target_link_libraries(${part}_${variant} PUBLIC fmt::fmt PRIVATE hwy::hwy nlohmann_json::nlohmann_json)
endfunction()

fuzz2048_part(game board/board.cpp impls/*/*.cpp oracle/fast*.cpp oracle/geometry.cpp oracle/spec.cpp
              harness/run/implementations.cpp)
fuzz2048_part(models oracle/answers.cpp oracle/invariants.cpp oracle/routes.cpp
              harness/faults/model*.cpp harness/faults/line_moves.cpp)
fuzz2048_part(text board/text.cpp board/helpers/printable.cpp board/helpers/strings.cpp harness/problems/*.cpp)
fuzz2048_part(readers tool/read/judge_input.cpp tool/read/boards/*.cpp tool/read/records/*.cpp tool/watch/trace/*.cpp)
fuzz2048_part(store tool/store/*.cpp)
fuzz2048_part(languages tool/languages/list.cpp)
set(usual_harness game_usual models_usual text_usual)
set(usual_tool ${usual_harness} readers_usual store_usual languages_usual)

# It includes itself, once for each instruction set.
set_source_files_properties(oracle/fast_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Beside an engine, ASan intercepts memset, which then costs more than the move.
target_compile_options(game_usual PRIVATE -fno-builtin-memset)
target_compile_options(store_usual PRIVATE ${quick_to_compile})

# Only the code under test is sanitized: the harness and the invariants would cost time, and their coverage would steer
# the search to nothing. Sanitizers swell small functions past the usual limit for inlining.
fuzz2048_variant(game sanitized -UNDEBUG ${FUZZ2048_FUZZ_FLAGS} -mllvm -inline-threshold=1000)
fuzz2048_variant(text sanitized -UNDEBUG ${FUZZ2048_FUZZ_FLAGS} -O1)
fuzz2048_variant(readers sanitized -UNDEBUG ${FUZZ2048_FUZZ_FLAGS} -O1)
fuzz2048_variant(store sanitized -UNDEBUG ${FUZZ2048_FUZZ_FLAGS} -O1)

# These are for a debugger, and count their lines. The kernel is included by one of Highway's headers, and the lines of a
# system header are not counted.
set(counts_lines -fprofile-instr-generate -fcoverage-mapping)
foreach(part game models)
    fuzz2048_variant(${part} debug -UNDEBUG -O0 -gdwarf-4 -w ${counts_lines} -fcoverage-compilation-dir=.
                     -mllvm -runtime-counter-relocation --no-system-header-prefix=hwy/)
endforeach()

# The tests take the sanitized variants, unless the whole build is instrumented or GCC makes it.
set(for_tests usual)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT FUZZ2048_INSTRUMENT)
    set(for_tests sanitized)
    set(test_sanitizers -fsanitize=address,undefined -no-pie)
endif()
