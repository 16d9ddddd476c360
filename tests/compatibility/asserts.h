/* Each of these stops a caller from compiling if the header no longer agrees with it. */
#ifndef NONET_TESTS_ASSERTS_H
#define NONET_TESTS_ASSERTS_H

#include <stddef.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses */
#define FUNCTION(result, name, ...)                                                                \
    _Static_assert(_Generic(name, result(*)(__VA_ARGS__) : 1), #name)
#define CONSTANT(name, value) _Static_assert((name) == (value), #name)

/* Layouts are recorded for 64-bit systems. */
#define LAYOUT(holds, name) _Static_assert(sizeof(void *) != 8 || (holds), name)
/* NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers to structs */
#define FIELD(type, name, at, size)                                                                \
    LAYOUT(offsetof(type, name) == (at) && sizeof((type *)0)->name == (size), #type "." #name)
/* NOLINTEND(bugprone-sizeof-expression) */
/* For a struct that the caller allocates, or that comes in arrays. */
#define FIXED_SIZE(type, size) LAYOUT(sizeof(type) == (size), #type)

#endif
