/* What the watcher and the profiler share: the plan that plan.rs makes from a program's debug
   information, and the way out for a trace. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_PLAN = 1 << 14 };
/* The innermost call, and this many outer ones, have their variables watched. */
enum { OUTER_FRAMES = 4 };

/* Addresses of locals count from the frame pointer. */
static struct shape {
    char kind;
    long size, item, a, b;
} shapes[MAX_PLAN];
static struct variable {
    long function, shape, address, is_indirect, offset, from, to, line;
    char name[128];
    char *known[OUTER_FRAMES + 2];
    long known_size[OUTER_FRAMES + 2];
} variables[MAX_PLAN / 8];
static struct function {
    long from, to;
    char name[128];
} functions[MAX_PLAN / 8];
static struct row { long address, line; } rows[MAX_PLAN * 4];
static long shape_count, variable_count, function_count, row_count;

static inline void read_plan(void) {
    FILE *plan = fopen(PLAN, "r");
    char kind;
    while (plan && fscanf(plan, " %c", &kind) == 1) {
        struct shape *s = &shapes[shape_count];
        struct variable *v = &variables[variable_count];
        struct function *f = &functions[function_count];
        struct row *r = &rows[row_count];
        if (kind == 'S')
            shape_count += shape_count < MAX_PLAN - 1 &&
                           fscanf(plan, " %c%ld%ld%ld%ld", &s->kind, &s->size, &s->item, &s->a, &s->b) == 5;
        else if (kind == 'V')
            variable_count += variable_count < MAX_PLAN / 8 - 1 &&
                              fscanf(plan, "%ld%ld%ld%ld%ld%ld%ld%ld%127s", &v->function, &v->shape, &v->address,
                                     &v->is_indirect, &v->offset, &v->from, &v->to, &v->line, v->name) == 9;
        else if (kind == 'F')
            function_count += function_count < MAX_PLAN / 8 - 1 &&
                              fscanf(plan, "%ld%ld%127s", &f->from, &f->to, f->name) == 3;
        else if (kind == 'L')
            row_count += row_count < MAX_PLAN * 4 - 1 && fscanf(plan, "%ld%ld", &r->address, &r->line) == 2;
    }
    if (plan) fclose(plan);
}

/* Functions count from 1. */
static inline int is_in(long function, long pc) {
    return function && pc >= functions[function - 1].from && pc < functions[function - 1].to;
}

/* 0 for an address outside the source. */
static inline long line_of(long pc) {
    long low = 0;
    for (long high = row_count; high - low > 1;) {
        long middle = (low + high) / 2;
        *(rows[middle].address <= pc ? &low : &high) = middle;
    }
    return rows[low].address <= pc ? rows[low].line : 0;
}

/* The file is opened each time, since the program may have closed every descriptor. */
static inline void add_to_trace(const char *text, long length) {
    const char *path = getenv("BLIZZARD_TRACE");
    int file = path ? open(path, O_WRONLY | O_APPEND) : -1;
    if (file < 0) return;
    for (long written; length > 0 && (written = write(file, text, (size_t)length)) > 0; length -= written)
        text += written;
    close(file);
}
