# What the whole build and a subproject share.

# Gives hwy::hwy. Before version 1, as on Ubuntu 22.04, Highway has no CMake package.
function(fuzz2048_find_highway)
    find_package(hwy QUIET)
    if(NOT hwy_FOUND)
        find_path(HWY_HEADERS hwy/highway.h REQUIRED)
        find_library(HWY_LIBRARY hwy REQUIRED)
        add_library(hwy::hwy UNKNOWN IMPORTED)
        set_target_properties(hwy::hwy PROPERTIES
            IMPORTED_LOCATION ${HWY_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${HWY_HEADERS})
    endif()
endfunction()

# Makes each file a string literal, for #include "embedded/NAME".
function(fuzz2048_embed)
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file)
        cmake_path(GET file FILENAME name)
        file(READ ${file} text)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}
             CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    endforeach()
endfunction()
