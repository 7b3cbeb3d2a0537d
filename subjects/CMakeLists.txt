fuzz2048_library(subjects
    adapter_check.cpp breakdown.cpp build.cpp engine_build.cpp engine_subject.cpp installation.cpp
    languages.cpp process.cpp program.cpp runner.cpp scratch.cpp source.cpp engine_protocol.cpp
    USES harness)

add_executable(fuzz2048-warden warden/descendants.cpp warden/launcher.cpp warden/main.cpp)
# It starts for every process, and loading the C++ library would be most of that.
target_link_options(fuzz2048-warden PRIVATE -static-libstdc++ -static-libgcc)
fuzz2048_support(fuzz2048-warden)

file(GLOB runners CONFIGURE_DEPENDS LIST_DIRECTORIES false runners/*)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/runners)
foreach(runner IN LISTS runners)
    configure_file(${runner} ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/runners/ COPYONLY)
endforeach()
configure_file(include/fuzz2048/engine.h ${PROJECT_BINARY_DIR}/include/fuzz2048/engine.h COPYONLY)
install(FILES ${runners} DESTINATION ${FUZZ2048_SUPPORT}/runners)
install(DIRECTORY include/ DESTINATION include)
