/* Makes the sanitizers give a stack for every way of crashing, and overlook leaks. */

#ifdef __cplusplus
extern "C" {
#endif

const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:print_legend=0";
}

const char *__ubsan_default_options(void) { return "print_stacktrace=1"; }

#ifdef __cplusplus
}
#endif
