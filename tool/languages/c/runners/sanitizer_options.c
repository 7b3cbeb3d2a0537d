/* Sanitizers read ASAN_OPTIONS through /proc, which the sandbox closes, so a solution is built with
 * the options that it needs. A failed check of a container aborts, and a debugger stops at an
 * abort. */
#ifdef __cplusplus
extern "C" {
#endif

const char* __asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:abort_on_error=1";
}

const char* __ubsan_default_options(void) {
    return "abort_on_error=1";
}

#ifdef __cplusplus
}
#endif
