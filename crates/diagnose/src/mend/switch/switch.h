/* Goes before a batch of edits, which would take longer to optimise than to run. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif
#include <stdio.h>

static int blizzard_number = -1, blizzard_fuel;

static inline int blizzard_edit(void) {
    if (blizzard_number < 0) {
        FILE *file = fopen("blizzard-edit", "r");
        if (!file || fscanf(file, "%d %d", &blizzard_number, &blizzard_fuel) != 2) __builtin_trap();
        fclose(file);
    }
    return blizzard_number;
}

static inline int blizzard_burn(void) {
    blizzard_edit();
    if (--blizzard_fuel < 0) __builtin_trap();
    return 1;
}
