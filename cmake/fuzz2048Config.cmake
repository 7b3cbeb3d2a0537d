# find_package(fuzz2048) gives fuzz2048::fuzz2048 (the command), fuzz2048::engine (its header),
# fuzz2048::testing (the library for test suites) and:
#
#   fuzz2048_add_campaign(NAME ENGINE adapter [SOURCES ...] [INCLUDE_DIRECTORIES ...] [FLAGS ...]
#                         [SIZE n|n-m|RxC] [MAX_TILE v] [SPAWNS] [GAMES] [FOURS p] [WIN tile]
#                         [START_TILES n] [ILLEGAL_ENDS] [ANY_SPAWN] [RUNS n | TIME seconds] [SEED n])
#
# which adds a test. Without TIME it is 20,000 runs, or 200 games, with seed 1, so that it repeats.
get_filename_component(_fuzz2048_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT TARGET fuzz2048::fuzz2048)
    add_executable(fuzz2048::fuzz2048 IMPORTED)
    set_target_properties(fuzz2048::fuzz2048 PROPERTIES IMPORTED_LOCATION "${_fuzz2048_prefix}/bin/fuzz2048")
    add_library(fuzz2048::engine INTERFACE IMPORTED)
    set_target_properties(fuzz2048::engine PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_fuzz2048_prefix}/include")
    add_library(fuzz2048::testing SHARED IMPORTED)
    set_target_properties(fuzz2048::testing PROPERTIES
        IMPORTED_LOCATION "${_fuzz2048_prefix}/lib/libfuzz2048-testing.so.1"
        IMPORTED_SONAME libfuzz2048-testing.so.1
        INTERFACE_INCLUDE_DIRECTORIES "${_fuzz2048_prefix}/include"
        INTERFACE_COMPILE_FEATURES cxx_std_14)
endif()

function(fuzz2048_add_campaign name)
    set(switches SPAWNS GAMES ILLEGAL_ENDS ANY_SPAWN)
    set(settings SIZE MAX_TILE FOURS WIN START_TILES RUNS TIME SEED)
    cmake_parse_arguments(PARSE_ARGV 1 arg "${switches}" "ENGINE;${settings}" "SOURCES;INCLUDE_DIRECTORIES;FLAGS")
    if(NOT arg_ENGINE OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "fuzz2048_add_campaign(${name}) needs ENGINE, and takes no \"${arg_UNPARSED_ARGUMENTS}\"")
    endif()
    if(NOT DEFINED arg_TIME AND NOT DEFINED arg_RUNS)
        set(arg_RUNS 20000)
        if(arg_GAMES)
            set(arg_RUNS 200)
        endif()
    endif()
    if(NOT DEFINED arg_TIME AND NOT DEFINED arg_SEED)
        set(arg_SEED 1)
    endif()
    set(words --out "${CMAKE_CURRENT_BINARY_DIR}/fuzz2048-out/${name}")
    foreach(key ${switches} ${settings})
        string(TOLOWER "--${key}" flag)
        string(REPLACE "_" "-" flag ${flag})
        if(key IN_LIST settings AND DEFINED arg_${key})
            list(APPEND words ${flag} ${arg_${key}})
        elseif(arg_${key})
            list(APPEND words ${flag})
        endif()
    endforeach()
    list(TRANSFORM arg_INCLUDE_DIRECTORIES PREPEND -I)
    add_test(NAME ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
             COMMAND fuzz2048::fuzz2048 fuzz --engine "${arg_ENGINE}" ${words}
                     -- ${arg_SOURCES} ${arg_INCLUDE_DIRECTORIES} ${arg_FLAGS})
endfunction()
