file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(archive|entry_name)\\.cpp$")
fuzz2048_library(os ${sources} USES base)

# Apart, so that the fuzz targets and the engine driver do not need libarchive.
find_package(LibArchive REQUIRED)
fuzz2048_library(unpacking archive.cpp entry_name.cpp USES os LibArchive::LibArchive)

file(GLOB sources CONFIGURE_DEPENDS warden/*.cpp)
add_executable(fuzz2048-warden ${sources})
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
find_path(SECCOMP_HEADERS seccomp.h REQUIRED)
target_include_directories(fuzz2048-warden SYSTEM PRIVATE ${SECCOMP_HEADERS})
target_link_libraries(fuzz2048-warden PRIVATE ${SECCOMP_LIBRARY})
# It starts for every process, and loading the C++ library would be most of that.
target_link_options(fuzz2048-warden PRIVATE -static-libstdc++ -static-libgcc)
fuzz2048_support(fuzz2048-warden)
