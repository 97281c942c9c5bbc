/* At even steps of CPU time, records the line of its own that a C or C++ program is at. */

#define _GNU_SOURCE
#include <signal.h>
#include <sys/time.h>
#include <unwind.h>

#include "plan.h"

enum { STEP_MICROSECONDS = 5000 };

struct sample {
    long line;
    const char *function;
};

/* Looks at one frame, from the inside out. A lambda is part of the function that it was called from. */
static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *found) {
    struct sample *sample = found;
    int was_interrupted = 0;
    long pc = (long)_Unwind_GetIPInfo(frame, &was_interrupted);
    /* Any other frame's address is the one after its call. */
    pc -= !was_interrupted;
    if (!sample->line) sample->line = line_of(pc);
    for (long function = function_count; sample->line && function; function--) {
        if (is_in(function, pc)) {
            sample->function = functions[function - 1].name;
            return _URC_END_OF_STACK;
        }
    }
    return _URC_NO_REASON;
}

static void take_sample(int signal_number) {
    (void)signal_number;
    struct sample sample = {0, NULL};
    _Unwind_Backtrace(visit, &sample);
    if (!sample.function) return;
    char text[256];
    add_to_trace(text, snprintf(text, sizeof text, "> %s\n%ld\n<\n", sample.function, sample.line));
}

static void stop(void) { signal(SIGPROF, SIG_IGN); }

/* In a static program, the unwinder works only from the usual constructors until `exit`. */
__attribute__((constructor)) static void start(void) {
    atexit(stop);
    /* The unwinder allocates on its first use, which a signal handler must not. */
    take_sample(0);
    read_plan();
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART}, NULL);
    const struct timeval step = {0, STEP_MICROSECONDS};
    setitimer(ITIMER_PROF, &(struct itimerval){step, step}, NULL);
}
