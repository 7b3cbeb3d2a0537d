/* Sanitizers read their options through /proc, which the sandbox closes, so a solution is built
 * with those that it needs. A failed check of a container aborts, and a debugger stops at an abort.
 */
#ifdef __cplusplus
extern "C" {
#endif

#ifdef FUZZ2048_IN_DEBUGGER
const char* __asan_default_options(void) {
    return "detect_leaks=0:abort_on_error=1";
}
const char* __ubsan_default_options(void) {
    return "abort_on_error=1";
}
#else
const char* __asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1";
}
#endif

#ifdef __cplusplus
}
#endif
