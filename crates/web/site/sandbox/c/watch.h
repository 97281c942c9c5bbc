// Follows the variables of a program that rewrite.ts has added calls to, and tells trace.ts of each
// step and each change. The compiler works out how to read a variable, from its type.
//
// It includes nothing, so that it declares no name which the program may use for itself.

extern "C" {
unsigned long malloc_usable_size(void *);
extern char __heap_base[];

bool watching_looks();
void watching_call(const char *function);
void watching_return();
void watching_line(int line);
void watching_change(int depth, const char *name, const int *items, int count);
void watching_cut();
}

namespace watching {

enum { MAX_DEPTH = 1 << 12, MAX_VARIABLES = 1 << 16, MAX_NAME = 48 };
// Of a variable, this many items are read; of a list within it, fewer; and this many in all.
enum { MAX_ITEMS = 2600, MAX_INNER_ITEMS = 128, MAX_TOTAL = 12 << 10, MAX_NESTING = 4 };
// The innermost call, and this many outer ones, have their variables watched.
enum { OUTER_FRAMES = 4 };
// Among the items, these stand for the two ends of a list. trace.ts has them too.
enum : int { OPEN = -0x7fffffff, CLOSE };

// Reading a value

inline int items[MAX_TOTAL + 4 * MAX_NESTING], item_count, nesting;

// Of the overloads that fit a type, that of the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct If;
template <> struct If<true> : Rank<0> {};

template <class T> void read(const T &value);

// Reads a list. `each` reads one more item, or says that there is none.
template <class Each> void read_list(Each each) {
    if (nesting == MAX_NESTING) return;
    items[item_count++] = OPEN;
    int most = nesting++ ? MAX_INNER_ITEMS : MAX_ITEMS;
    for (int i = 0; i < most && item_count < MAX_TOTAL && each(i); i++) {}
    nesting--;
    items[item_count++] = CLOSE;
}

// Calls `visit` with each field's name and value. Clang gives a number or a pointer as it is, an array
// or a container by its address, and a plain struct field by field.
template <class Visit> struct Fields {
    Visit visit;
    using Text = const char *;
    template <class T> void operator()(Text, Text, Text, Text name, const T &value) { visit(name, value); }
    template <class T> void operator()(Text, Text, Text, Text name, T *&&at) { visit(name, *at); }
    void operator()(Text, ...) {}
};
template <class T, class Visit> void for_fields(const T &value, Visit visit) {
    Fields<Visit> fields{visit};
    __builtin_dump_struct(&value, fields);
}

template <class T> void read(const T &, Rank<0>) {}

template <class T> auto read(const T &value, Rank<1>) -> decltype(void(If<__is_class(T)>{})) {
    read_list([&](int) {
        for_fields(value, [](const char *, const auto &field) {
            if (item_count < MAX_TOTAL) watching::read(field);
        });
        return false;
    });
}

template <class T>
auto read(const T &value, Rank<2>) -> decltype(void(If<__is_integral(T) || __is_enum(T)>{})) {
    int number = static_cast<int>(value);
    items[item_count++] = sizeof value == 1 && number >= '0' && number <= '9' ? number - '0' : number;
}

template <class T, unsigned long N> void read(const T (&array)[N], Rank<2>) {
    read_list([&](unsigned long i) { return i < N && (watching::read(array[i]), true); });
}

// A block of the heap. A pointer that is not yet set may point anywhere.
template <class T> auto read(T *const &block, Rank<1>) -> decltype(void(sizeof(T))) {
    auto at = (char *)block, end = (char *)(__builtin_wasm_memory_size(0) << 16);
    bool is_block = at >= __heap_base && at < end && malloc_usable_size(at) <= (unsigned long)(end - at);
    unsigned long count = is_block ? malloc_usable_size(at) / sizeof(T) : 0;
    read_list([&](unsigned long i) { return i < count && (watching::read(block[i]), true); });
}

template <class T> auto read(const T &list, Rank<2>) -> decltype(void(*list.begin()), void(list.end())) {
    auto at = list.begin();
    read_list([&](int) { return at != list.end() && (watching::read(*at++), true); });
}

// A queue or a stack.
template <class T> auto read(const T &adapter, Rank<2>) -> decltype(void(typename T::container_type())) {
    watching::read(adapter.c);
}

template <class T> void read(const T &value) { watching::read(value, Rank<2>{}); }

// The variables in scope

struct Variable {
    char name[MAX_NAME];
    const void *at;
    void (*read)(const Variable &);
    // Of an array whose size is known only when the program runs.
    int rows, columns;
    // Which of its function's variables it is, or is a field of.
    int slot;
    unsigned long long digest;
};
inline Variable variables[MAX_VARIABLES];
inline int variable_count;

struct Frame {
    int first_variable, line;
};
inline Frame frames[MAX_DEPTH];
inline int depth;

// Forgets the innermost call's variables from `slot` on, whose scope has ended.
inline void keep(int slot) {
    while (variable_count > frames[depth].first_variable && variables[variable_count - 1].slot >= slot)
        variable_count--;
}

inline Variable &add(int slot, const char *name, const void *at, void (*read)(const Variable &)) {
    if (variable_count == MAX_VARIABLES) watching_cut();
    Variable &added = variables[variable_count++] = {{}, at, read, 0, 0, slot, 0};
    __builtin_strncpy(added.name, name, MAX_NAME - 1);
    return added;
}

template <class T, class = void> constexpr bool has_items = false;
template <class T> constexpr bool has_items<T, decltype(void(sizeof(typename T::value_type)))> = true;

// A struct's fields are variables of their own, such as `game.board`.
template <class T> int declare(int slot, const char *name, const T &value) {
    if constexpr (__is_class(T) && !has_items<T>) {
        for_fields(value, [&](const char *field_name, const auto &field) {
            char whole[MAX_NAME];
            __builtin_snprintf(whole, sizeof whole, "%s.%s", name, field_name);
            // The library's own fields begin like this.
            if (*field_name != '_') watching::declare(slot, whole, field);
        });
    } else if constexpr (!__is_function(T)) {
        add(slot, name, &value, [](const Variable &it) { watching::read(*(const T *)it.at); });
    }
    return 0;
}

// A local array, whose type no template can take if its size is not a constant. A line has no `rows`.
template <class T> void declare(int slot, const char *name, const T *first, int rows, int columns) {
    Variable &added = add(slot, name, first, [](const Variable &it) {
        auto read_row = [&](int row) {
            const T *cells = (const T *)it.at + row * it.columns;
            read_list([&](int i) { return i < it.columns && (watching::read(cells[i]), true); });
        };
        if (it.rows) read_list([&](int row) { return row < it.rows && (read_row(row), true); });
        else read_row(0);
    });
    added.rows = rows, added.columns = columns;
}

// Tells what has changed. The middle of a deep recursion waits for its turn.
inline void look() {
    if (!watching_looks()) return;
    for (int level = 0; level <= depth; level = level < OUTER_FRAMES || level == depth ? level + 1 : depth) {
        int end = level == depth ? variable_count : frames[level + 1].first_variable;
        for (Variable *it = variables + frames[level].first_variable; it < variables + end; it++) {
            item_count = 0;
            it->read(*it);
            unsigned long long digest = 1;
            for (int i = 0; i < item_count; i++) digest = (digest + (unsigned)items[i]) * 0x100000001b3;
            if (item_count && digest != it->digest) watching_change(level, it->name, items, item_count);
            it->digest = digest;
        }
    }
}

// The program's steps

// A statement begins, with so many variables in scope.
inline void at(int line, int slots) {
    keep(slots);
    if (line == frames[depth].line) return;
    look();
    watching_line(frames[depth].line = line);
}

// Each round ends back at the loop's first line, which is how a trace shows a loop.
struct Round {
    int line, slots;
    ~Round() {
        frames[depth].line = 0;
        at(line, slots);
    }
};

struct Call {
    explicit Call(const char *function) {
        if (depth == MAX_DEPTH - 1) watching_cut();
        look();
        watching_call(function);
        frames[++depth] = {variable_count, 0};
    }
    ~Call() {
        keep(0);
        look();
        depth--;
        watching_return();
    }
};

// What `malloc` gives a C program, which here is compiled as C++.
struct Block {
    void *at;
    template <class T> operator T *() const { return (T *)at; }
};

}
