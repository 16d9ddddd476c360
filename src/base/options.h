/* Option structs start with their size, so that they can grow under a compiled caller. */
#ifndef NONET_BASE_OPTIONS_H
#define NONET_BASE_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* The size of a struct up to the end of one of its fields. */
/* NOLINTNEXTLINE(bugprone-sizeof-expression): the field may well be a pointer */
#define SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

/* Copies the fields that the caller knows and zeroes the rest; NULL gives all zeros. False when
 * `given` is smaller than the struct was at its first release. */
static inline bool copy_options(void *copy, size_t size, const void *given, size_t first_size) {
    memset(copy, 0, size);
    if (!given) {
        return true;
    }
    size_t given_size = *(const size_t *)given;
    if (given_size < first_size) {
        return false;
    }
    memcpy(copy, given, given_size < size ? given_size : size);
    return true;
}

#endif
