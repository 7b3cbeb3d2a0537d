add_library(fuzz STATIC mutator.cpp report.cpp)
target_link_libraries(fuzz PUBLIC harness os)

add_library(fuzz2048-engine SHARED engine_calls.cpp engine_driver.cpp ../tool/subjects/engine/engine_protocol.cpp)
target_link_libraries(fuzz2048-engine PRIVATE fuzz ${usual_harness})
target_link_options(fuzz2048-engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/engine_driver.map)
fuzz2048_support(fuzz2048-engine everything)

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(STATUS "libFuzzer needs Clang, so the fuzz targets are left out")
    return()
endif()

add_library(fuzz_built_ins OBJECT built_ins.cpp)
target_link_libraries(fuzz_built_ins PRIVATE fuzz)
# A crash is then told with our own frame.
target_compile_options(fuzz_built_ins PRIVATE -g1 -gdwarf-4)

foreach(name move solve reader parsers)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzz ${FUZZ2048_FUZZ_ENGINE})
endforeach()
foreach(name move solve)
    target_link_libraries(fuzz-${name} PRIVATE fuzz_built_ins game_sanitized models_usual text_usual)
    fuzz2048_support(fuzz-${name} everything)
endforeach()
foreach(name reader parsers)
    target_link_libraries(fuzz-${name} PRIVATE subjects game_usual models_usual text_sanitized readers_sanitized
                          store_sanitized languages_usual)
    fuzz2048_support(fuzz-${name} own_targets)
endforeach()

add_executable(fuzz-replay replay.cpp built_ins.cpp)
target_compile_options(fuzz-replay PRIVATE -O0 -gdwarf-4)
target_link_libraries(fuzz-replay PRIVATE fuzz game_debug models_debug text_usual ${counts_lines} -fsanitize=address)
fuzz2048_support(fuzz-replay everything)

# A campaign starts from the corpora, and a debugger and the page of coverage show the sources.
foreach(folder corpus fuzz harness/faults impls oracle)
    cmake_path(GET folder PARENT_PATH parent)
    set(place ${FUZZ2048_SUPPORT}/source/${parent})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${place})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/source/${folder} SYMBOLIC)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${place} REGEX "/(reader|parsers)[^/]*$" EXCLUDE)
endforeach()
