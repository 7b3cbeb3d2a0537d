/* Preloaded, it stands for a kernel whose Landlock has the version in $ABI, or with 0 for none. */
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/syscall.h>

long syscall(long number, ...) {
    long words[6];
    va_list rest;
    va_start(rest, number);
    for (int at = 0; at < 6; ++at) words[at] = va_arg(rest, long);
    va_end(rest);
    const char* abi = getenv("ABI");
    if (number == SYS_landlock_create_ruleset && abi && words[0] == 0) {
        errno = ENOSYS;
        return atoi(abi) > 0 ? atoi(abi) : -1;
    }
    long (*real)(long, ...) = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}
