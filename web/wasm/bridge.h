/* How the page and the library meet. The script writes a position into `input` and calls an
 * export, which answers with JSON that lasts until the next call. engine/library.ts is the other
 * side. Running out of memory traps, which the script sees as an exception. */
#ifndef NONET_WEB_BRIDGE_H
#define NONET_WEB_BRIDGE_H

#include <nonet.h>

/* Linters read these files as native code, which has no such attributes. */
#ifdef __wasm__
#define WASM(...) __attribute__((__VA_ARGS__))
#else
#define WASM(...)
#endif

/* Declares and begins to define a function that the script calls by the same name. */
#define EXPORT(type, name, parameters)                                                             \
    WASM(export_name(#name)) type name parameters;                                                 \
    type name parameters

typedef struct bridge_input {
    nonet_candidates allowed; /* all nine digits, unless the puzzle came as pencil marks */
    nonet_candidates marks;   /* the player's; none for a cell that is not marked */
    nonet_grid givens;
    nonet_grid entries; /* the digits written since, without the givens */
} bridge_input;

extern bridge_input input;

static inline uint16_t digit_set(int digit) {
    return 1U << (digit - 1);
}

/* Whether the puzzle has eliminations of its own, beyond what its givens imply. */
bool input_is_restricted(void);

/* The puzzle as a set of digits for each cell. */
nonet_candidates input_puzzle(void);

/* The givens and the entries together. */
nonet_grid input_position(void);

/* Returns its argument, or traps if that is NULL. */
void *required(void *allocation);

/* An answer is one object. Each value takes its key, or NULL inside an array. */
void json_begin(void);
const char *json_end(void);
void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_number(const char *key, uint64_t number);
void json_verbatim(const char *key, const char *json);
void json_bool(const char *key, bool value);
void json_string(const char *key, const char *text);
void json_grid(const char *key, const nonet_grid *grid);
void json_candidates(const char *key, const nonet_candidates *candidates);

/* A cell's number, or null for NONET_NO_CELL. */
void json_cell(const char *key, int cell);

#endif
