find_package(nlohmann_json REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_library(MD4C_LIBRARY md4c REQUIRED)

# The first is apart, so that the engine driver and the fuzz targets need none of those libraries.
fuzz2048_library(os FOLDERS os EXCEPT warden/ USES board)
fuzz2048_library(read FOLDERS languages read store
                 USES os harness nlohmann_json::nlohmann_json LibArchive::LibArchive LibXml2::LibXml2 ICU::uc ICU::i18n ${MD4C_LIBRARY})
fuzz2048_library(subjects FOLDERS subjects EXCEPT local_files/ USES read)
fuzz2048_library(watch FOLDERS watch EXCEPT native/ USES subjects)
fuzz2048_embed(jobs/serve/form.js ../examples/wrong/merge_twice.cpp)
fuzz2048_library(jobs FOLDERS jobs USES watch PkgConfig::httplib)
add_subdirectory(cli)
add_subdirectory(watch/recorders/native)

file(GLOB sources CONFIGURE_DEPENDS os/warden/*.cpp)
add_executable(fuzz2048-warden ${sources})
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
find_path(SECCOMP_HEADERS seccomp.h REQUIRED)
target_include_directories(fuzz2048-warden SYSTEM PRIVATE ${SECCOMP_HEADERS})
target_link_libraries(fuzz2048-warden PRIVATE ${SECCOMP_LIBRARY})
# It starts for every process, and loading the C++ library would be most of that.
target_link_options(fuzz2048-warden PRIVATE -static-libstdc++ -static-libgcc)
fuzz2048_support(fuzz2048-warden support)

add_library(fuzz2048-files SHARED subjects/program/local_files/local_files.cpp)
# It is loaded into other people's programs, which may bring a C++ library of their own.
target_compile_options(fuzz2048-files PRIVATE -fno-exceptions)
target_link_options(fuzz2048-files PRIVATE LINKER:--as-needed)
target_link_libraries(fuzz2048-files PRIVATE ${CMAKE_DL_LIBS})
fuzz2048_support(fuzz2048-files support)

file(GLOB runners CONFIGURE_DEPENDS LIST_DIRECTORIES false */*/runners/*)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/runners)
foreach(runner IN LISTS runners)
    configure_file(${runner} ${PROJECT_BINARY_DIR}/${FUZZ2048_SUPPORT}/runners/ COPYONLY)
endforeach()
configure_file(../include/fuzz2048/engine.h ${PROJECT_BINARY_DIR}/include/fuzz2048/engine.h COPYONLY)
install(FILES ${runners} DESTINATION ${FUZZ2048_SUPPORT}/runners)
install(DIRECTORY ../include/ DESTINATION include)
