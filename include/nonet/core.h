/* Nonet: solve, read, explain, rate and generate classic 9x9 Sudoku.
 *
 * The library does no I/O, starts no threads, never exits and has no mutable globals. Any function
 * may be called from many threads at once, provided each handle is used by one thread at a time.
 * Arguments are checked: a null pointer or a value out of range gives NONET_INVALID. Every
 * nonet_*_create returns NULL when memory runs out, and every nonet_*_free accepts NULL. */
#ifndef NONET_CORE_H
#define NONET_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__wasm__)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Grids and results ------------------------------------------------------------------- */

#define NONET_VERSION "1.0.0"

/* The version of the library in use, which may be later than this header's. */
NONET_API const char *nonet_version(void);

/* Cells are numbered 0 to 80 along the rows. Units are numbered 0 to 26: the nine rows, then the
 * nine columns, then the nine boxes. */
enum { NONET_CELLS = 81, NONET_UNITS = 27 };

/* A puzzle, a position or a solution: a digit 1 to 9 for each cell, or 0 for an empty one. */
typedef struct nonet_grid {
    uint8_t cells[NONET_CELLS];
} nonet_grid;

/* A set of digits for each cell: bit d - 1 is set while digit d is a candidate. */
typedef struct nonet_candidates {
    uint16_t cells[NONET_CELLS];
} nonet_candidates;

enum { NONET_ALL_DIGITS = 0x1FF };

/* How a call ended. The first three are also the verdicts on a puzzle. */
typedef enum nonet_status {
    NONET_OK = 0,
    NONET_UNIQUE = NONET_OK, /* exactly one solution: a proper puzzle */
    NONET_UNSOLVABLE = 1,    /* proven to have no solution */
    NONET_MULTIPLE = 2,      /* more than one solution */
    NONET_INVALID = 3,       /* a null pointer or a value out of range */
    NONET_STOPPED = 4,       /* the caller's nonet_stop asked for it */
    NONET_NO_MEMORY = 5,
    NONET_LIMIT = 6, /* a limit on effort or size was reached before the answer */
} nonet_status;

/* "unique", "unsolvable", "multiple", "invalid", "stopped", "no memory" or "limit". */
NONET_API const char *nonet_status_name(nonet_status status);

/* Ends a long call early. The call polls `requested` on its own thread, every few milliseconds or
 * more often, and returns NONET_STOPPED once it says true. Pass NULL to run to the end. */
typedef struct nonet_stop {
    bool (*requested)(void *context);
    void *context;
} nonet_stop;

/* "r4c7" for a cell; "row 4", "column 7" or "box 6" for a unit. NULL when out of range. */
NONET_API const char *nonet_cell_name(int cell);
NONET_API const char *nonet_unit_name(int unit);

/* Two cells of one unit that hold the same digit. */
typedef struct nonet_clash {
    uint8_t first, second; /* cells, first < second */
    uint8_t digit;
    uint8_t unit; /* the row or column they share, or else their box */
} nonet_clash;

enum { NONET_MAX_CLASHES = 810 };

/* Finds every clashing pair, in order of cells. Stores the first `capacity` of them (`clashes` may
 * be NULL when that is 0) and sets `count` to the number of all. */
NONET_API nonet_status nonet_find_clashes(const nonet_grid *grid, nonet_clash *clashes,
                                          size_t capacity, size_t *count);

/* Gives each filled cell its digit, and each empty cell the digits that no peer holds. */
NONET_API nonet_status nonet_legal_candidates(const nonet_grid *grid, nonet_candidates *candidates);

#ifdef __cplusplus
}
#endif
#endif
