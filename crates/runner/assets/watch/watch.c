/* Records each line that a C or C++ program runs, and the integers that each changes.

   The compiler's hooks call in here at each block and each call. A plan, made from the program's
   debug information, tells which line an address is on and how each variable is laid out. */

#define _GNU_SOURCE
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>

#include "plan.h"

enum { MAX_STEPS = 600000, MAX_TEXT = 8 << 20, MAX_DEPTH = 1 << 12 };
/* Of a variable, this many items are read; of a list within it, fewer; and this many bytes in all. */
enum { MAX_ITEMS = 2600, MAX_INNER_ITEMS = 128, MAX_BYTES = 48 << 10 };

#ifdef __clang__
enum { IS_GCC = 0 };
#else
enum { IS_GCC = 1 };
#endif

static struct frame {
    long function, pc, line;
    char *base;
} stack[MAX_DEPTH];
static long depth, steps, is_on;

/* The linker's name for the end of the static data, after which the heap lies. */
extern char _end[];

static char trace[MAX_TEXT + (1 << 20)], *end = trace;
static char bytes[MAX_BYTES + 64], arena[64 << 20];
static long byte_count, arena_used;
static int is_writing;
static volatile sig_atomic_t is_reading;
static sigjmp_buf unreadable;

static void report(void) {
    if (is_on) add_to_trace(trace, end - trace);
    is_on = 0;
}

/* A variable that is not yet set up may point anywhere. */
static void on_signal(int number) {
    if (is_reading) siglongjmp(unreadable, 1);
    report();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor(101))) static void start(void) {
    read_plan();
    is_on = 1;
    atexit(report);

    static char spare_stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}

static char *pointer(const char *at) { return *(char *const *)at; }

static long length_of(const struct shape *s, const char *base) {
    return s->kind == 'A' ? s->a : *(const long *)(base + s->a) + s->b;
}

static long size_of(const struct shape *s, const char *base) {
    return s->kind == 'A' || s->kind == 'V' ? length_of(s, base) * size_of(&shapes[s->item], base) : s->size;
}

static void take(const void *at, long size) {
    if (size > MAX_BYTES - byte_count) size = MAX_BYTES - byte_count;
    memcpy(bytes + byte_count, at, (size_t)size);
    byte_count += size;
}

static long number(const struct shape *s, const char *at) {
    switch (s->size) {
    case 1: return *at >= '0' && *at <= '9' ? *at - '0' : *(const signed char *)at;
    case 2: return *(const short *)at;
    case 4: return *(const int *)at;
    default: return *(const long *)at;
    }
}

/* A list that is being written, and its latest run of equal items. */
struct list {
    char *run;
    long length, repeats;
};

static void walk(const struct shape *s, const char *at, const char *base, long most);

static void end_run(struct list *list) {
    if (list->repeats > 1) end += sprintf(end, "*%ld", list->repeats);
}

static void add(struct list *list, const struct shape *s, const char *at, const char *base) {
    char *before = end;
    walk(s, at, base, MAX_INNER_ITEMS);
    if (!is_writing) return;
    long length = end - before;
    if (list->repeats && length == list->length && !memcmp(list->run, before, (size_t)length)) {
        end = before;
        list->repeats++;
    } else if (length) {
        char gap[32];
        int size = list->repeats > 1 ? sprintf(gap, "*%ld ", list->repeats) : sprintf(gap, "%s", list->repeats ? " " : "");
        memmove(before + size, before, (size_t)length);
        memcpy(before, gap, (size_t)size);
        end += size;
        *list = (struct list){before + size, length, 1};
    }
}

static void add_all(struct list *list, const struct shape *item, const char *at, long count, const char *base) {
    long size = size_of(item, base);
    int is_flat = item->kind == 'I' || (item->kind == 'R' && item->b) ||
                  (item->kind == 'A' && shapes[item->item].kind == 'I' && item->a <= MAX_INNER_ITEMS);
    if (count < 0 || size <= 0) siglongjmp(unreadable, 1);
    if (is_flat && !is_writing)
        take(at, count * size);
    else
        for (long i = 0; i < count && byte_count < MAX_BYTES; i++) add(list, item, at + i * size, base);
}

static long least(long a, long b) { return a < b ? a : b; }

/* Gathers the bytes of a value, and writes it too if `is_writing`. shapes.rs explains the kinds. */
static void walk(const struct shape *s, const char *at, const char *base, long most) {
    if (s->kind == 'I') {
        take(at, s->size);
        if (is_writing) end += sprintf(end, "%ld", number(s, at));
        return;
    }
    const struct shape *item = &shapes[s->item];
    long size = size_of(item, base);
    struct list list = {0};
    take("[", 1);
    if (is_writing) *end++ = '[';
    switch (s->kind) {
    case 'A':
    case 'V': add_all(&list, item, at, least(length_of(s, base), most), base); break;
    case 'R':
        for (const struct shape *field = item; field < item + s->a; field++)
            add(&list, &shapes[field->item], at + field->a, base);
        break;
    case 'E': add_all(&list, item, pointer(at), least((pointer(at + 8) - pointer(at)) / size, most), base); break;
    case 'C': add_all(&list, item, pointer(at), least(*(const long *)(at + 8), most), base); break;
    case 'P':
        if (pointer(at) < _end || pointer(at) >= (char *)sbrk(0)) break;
        add_all(&list, item, pointer(at), least((long)(malloc_usable_size(pointer(at)) / (size_t)size), most), base);
        break;
    case 'D': {
        const char *from = pointer(at + 16), *node = pointer(at + 40), *last_node = pointer(at + 72);
        for (long per_node = size < 512 ? 512 / size : 1; node < last_node && most > 0; most -= per_node) {
            add_all(&list, item, from, least((pointer(node) + per_node * size - from) / size, most), base);
            from = pointer(node += 8);
        }
        if (most > 0) add_all(&list, item, from, least((pointer(at + 48) - from) / size, most), base);
        break;
    }
    case 'L':
        for (const char *node = pointer(at); node != at && most-- > 0; node = pointer(node))
            add(&list, item, node + 16, base);
        break;
    }
    if (is_writing) end_run(&list), *end++ = ']';
}

static long slot_of(long level) { return least(level, OUTER_FRAMES + 1); }

static void look_at(struct variable *v, long level) {
    static char *recorded;
    recorded = end;
    if (sigsetjmp(unreadable, 0)) {
        end = recorded;
        return;
    }
    const char *base = stack[level].base, *at = (const char *)((intptr_t)base + v->address);
    at = (v->is_indirect ? pointer(at) : at) + v->offset;
    long slot = slot_of(level);
    is_writing = byte_count = 0;
    walk(&shapes[v->shape], at, base, MAX_ITEMS);
    if (byte_count == v->known_size[slot] && !memcmp(bytes, v->known[slot], (size_t)byte_count)) return;
    if (!v->known[slot]) {
        long room = shapes[v->shape].kind == 'I' ? 8 : MAX_BYTES;
        if (arena_used + room > (long)sizeof arena) return;
        v->known[slot] = arena + arena_used;
        arena_used += room;
    }
    memcpy(v->known[slot], bytes, (size_t)(v->known_size[slot] = byte_count));
    is_writing = 1, byte_count = 0;
    end += sprintf(end, "= %ld %s ", level, v->name);
    walk(&shapes[v->shape], at, base, MAX_ITEMS);
    *end++ = '\n';
}

/* Records what has changed. The middle of a deep recursion waits for its turn. */
static void look(void) {
    is_reading = 1;
    for (long level = 0; level <= depth; level = level < OUTER_FRAMES || level == depth ? level + 1 : depth) {
        const struct frame *frame = &stack[level];
        for (struct variable *v = variables; v < variables + variable_count && end < trace + MAX_TEXT; v++) {
            int is_in_scope = !level || (frame->pc >= v->from && frame->pc < v->to && frame->line > v->line);
            if (v->function == frame->function && is_in_scope) look_at(v, level);
        }
    }
    is_reading = 0;
}

/* The program is at `pc`. A jump back within a line counts as a new visit to it. */
static void step(long pc) {
    struct frame *frame = &stack[depth];
    if (!is_on || !is_in(frame->function, pc)) return;
    long line = line_of(pc);
    int is_back = pc <= frame->pc, is_above = line < frame->line;
    /* A function that calls itself passes here once more before it has its own frame. */
    if (is_above && line == line_of(functions[frame->function - 1].from)) return;
    frame->pc = pc;
    if (!line || (line == frame->line && !is_back)) return;
    frame->line = line;
    look();
    /* GCC gives `while (1)` no code, and jumps straight to the loop's first statement. */
    if (IS_GCC && is_back && is_above) end += sprintf(end, "%ld\n", line - 1);
    end += sprintf(end, "%ld\n", line);
    if (++steps > MAX_STEPS || end >= trace + MAX_TEXT || depth == MAX_DEPTH - 1) {
        end += sprintf(end, "!\n");
        report();
        _Exit(0);
    }
}

void __sanitizer_cov_trace_pc(void) { step((long)__builtin_return_address(0) - 1); }

void __cyg_profile_func_enter(void *entry, void *call) {
    step((long)call - 1);
    long function = function_count;
    while (function && functions[function - 1].from != (long)entry) function--;
    if (!function || !is_on || depth == MAX_DEPTH - 1) return;
    look();
    end += sprintf(end, "> %s\n", functions[function - 1].name);
    /* What this function saved is its caller's frame pointer. */
    stack[++depth] = (struct frame){function, 0, 0, pointer(__builtin_frame_address(0))};
    for (long i = 0; i < variable_count; i++)
        if (variables[i].function == function) variables[i].known_size[slot_of(depth)] = 0;
}

void __cyg_profile_func_exit(void *entry, void *call) {
    (void)call;
    if (!is_on || !is_in(stack[depth].function, (long)entry)) return;
    /* Its own variables have been destroyed. */
    stack[depth].line = 0;
    look();
    end += sprintf(end, "<\n");
    depth--;
}
