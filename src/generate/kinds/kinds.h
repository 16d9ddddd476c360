/* New puzzles of other sizes and kinds. Seeds are stored data: a puzzle follows from the code of
 * this folder, from verdicts on uniqueness and from nonet_grade, so none of their results may
 * change. ../README.md has the recipe. */
#ifndef NONET_GENERATE_KINDS_KINDS_H
#define NONET_GENERATE_KINDS_KINDS_H

#include "rules/sudoku.h"

/* The first six are those of nonet_variant_name. */
typedef enum puzzle_kind {
    KIND_DIAGONAL,
    KIND_WINDOKU,
    KIND_DISJOINT_GROUPS,
    KIND_ANTI_KNIGHT,
    KIND_ANTI_KING,
    KIND_NON_CONSECUTIVE,
    KIND_JIGSAW,
    KIND_KILLER,
    KIND_KROPKI,
    KIND_XV,
    KIND_GREATER,
    KIND_THERMO,
    KIND_ARROW,
    KINDS,
} puzzle_kind;

/* NULL past the last. */
const char *nonet_kind_name(int kind);

enum { ANY_LEVEL = -1 };

typedef struct kind_request {
    int size;
    unsigned kinds; /* a bit for each puzzle_kind */
    int level;      /* a nonet_level; ANY_LEVEL is medium where that comes at once, and else easy */
    nonet_symmetry symmetry; /* of the givens */
    uint64_t seed;
    uint64_t effort; /* grids to try for each puzzle; 0 for the default */
} kind_request;

static inline bool has_kind(const kind_request *asked, puzzle_kind kind) {
    return asked->kinds >> kind & 1;
}

/* NULL, or why no such puzzles are made. */
const char *nonet_kind_refusal(const kind_request *asked);

uint64_t nonet_kind_effort(const kind_request *asked);

typedef struct kind_maker kind_maker;

kind_maker *nonet_kind_maker_create(void);
void nonet_kind_maker_free(kind_maker *self);

/* Makes puzzle `number` of the request, and tells its level. NONET_UNSOLVABLE means that no grid
 * obeys the rules. NONET_LIMIT means that the effort ran out: then the level is ANY_LEVEL if not
 * even a full grid was found. */
nonet_status nonet_make_kind(kind_maker *self, const kind_request *asked, uint64_t number,
                             const nonet_stop *stop, nonet_sudoku *made, int *level);

#endif
