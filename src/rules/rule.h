/* The rules beyond rows, columns and boxes. Each type is one row of a table, in types/;
 * docs/variants.md has its meaning. */
#ifndef NONET_RULES_RULE_H
#define NONET_RULES_RULE_H

#include "grid/format.h"
#include "rules/sudoku.h"

typedef enum rule_type {
    RULE_REGION,
    RULE_DIAGONAL,
    RULE_WINDOW,
    RULE_EXTRA_REGION,
    RULE_DISJOINT_GROUPS,
    RULE_ANTI_KNIGHT,
    RULE_ANTI_KING,
    RULE_NON_CONSECUTIVE,
    RULE_CAGE,
    RULE_ODD,
    RULE_EVEN,
    RULE_QUAD,
    RULE_WHITE_DOT,
    RULE_BLACK_DOT,
    RULE_X,
    RULE_V,
    RULE_GREATER,
    RULE_NEGATIVE,
    RULE_THERMO,
    RULE_SLOW_THERMO,
    RULE_ARROW,
    RULE_WHISPER,
    RULE_RENBAN,
    RULE_PALINDROME,
    RULE_BETWEEN,
    RULE_REGION_SUM,
    RULE_ZIPPER,
    RULE_ENTROPIC,
    RULE_MODULAR,
    RULE_LITTLE_KILLER,
    RULE_SANDWICH,
    RULE_X_SUM,
    RULE_SKYSCRAPER,
    RULE_TYPES,
} rule_type;

enum {
    MOST_RULES = 10000,
    MOST_RULE_CELLS = 100000, /* of all a puzzle's rules together; one has up to MAX_CELLS */
    LARGEST_RULE_NUMBER = 99999,
    NO_NUMBER = -1,
};

/* The `marks` of a negative rule: bit i is the type RULE_WHITE_DOT + i. */
enum { MARK_WHITE_DOT = 1, MARK_BLACK_DOT = 2, MARK_X = 4, MARK_V = 8, MARK_TYPES = 4 };

/* Which cells a type takes. From SHAPE_LINE on, a rule is named by the first of them. */
typedef enum cells_shape {
    SHAPE_NONE,
    SHAPE_SET,        /* any, each once */
    SHAPE_REGION,     /* `size` of them */
    SHAPE_DIAGONAL,   /* from corner to corner */
    SHAPE_PAIR,       /* two that share an edge */
    SHAPE_SQUARE,     /* the four round a corner */
    SHAPE_LINE,       /* in order. It may jump, and it may come back to a cell */
    SHAPE_SLANT,      /* in order along a diagonal */
    SHAPE_WHOLE_LINE, /* a row or a column, from one end */
} cells_shape;

/* What a reader, a writer or a drawing needs of a type. */
typedef struct rule_facts {
    const char *name;       /* its `type` in JSON, such as "white-dot" */
    const char *noun;       /* what players call one, such as "white dot" */
    const char *number_key; /* "sum", "min_difference" or "count"; NULL if it has no number */
    cells_shape shape;
    bool no_repeats;
} rule_facts;

const rule_facts *nonet_rule_facts(rule_type type);

/* The type of that name, or RULE_TYPES. */
rule_type nonet_rule_named(span name);

static inline const rule *rule_at(const nonet_sudoku *sudoku, size_t index) {
    assert(index < rule_count(sudoku));
    return (const rule *)buffer_items(&sudoku->rules) + index;
}

/* An arrow's circle comes first, and then its shaft. */
static inline const uint16_t *cells_of_rule(const nonet_sudoku *sudoku, const rule *which) {
    const uint16_t *all = buffer_items(&sudoku->rule_cells);
    return which->cell_count ? all + which->first_cell : NULL;
}

/* Checks a rule, and appends it with its `cell_count` cells; `first_cell` is ignored. A cage with
 * no sum has NO_NUMBER, as any type without a number is given. A repeat of a rule with no cells is
 * dropped. NONET_INVALID appends the cause to `why`, which may be NULL. */
nonet_status nonet_add_rule(nonet_sudoku *sudoku, rule draft, const uint16_t *cells,
                            nonet_buffer *why);

/* Checks what no one rule shows, such as that the regions tile the grid. Call it after the last
 * rule: every other function takes it for granted. */
bool nonet_rules_fit(const nonet_sudoku *sudoku, nonet_buffer *why);

/* The rules that a name alone gives: "diagonal" (both), "windoku", "disjoint-groups",
 * "anti-knight", "anti-king" and "non-consecutive". The name is NULL past the last. Rules that the
 * puzzle has already are not added again. */
const char *nonet_variant_name(int index);
nonet_status nonet_add_variant(nonet_sudoku *sudoku, int index, nonet_buffer *why);

/* Whether two puzzles have one size and the same rules in the same order. */
bool nonet_same_rules(const nonet_sudoku *one, const nonet_sudoku *other);

/* The cell that a name such as "r12c3" stands for, in either case; -1 if the grid has none. */
int nonet_cell_named(int size, span name);

/* ---- In words; each appends ASCII with no terminator --------------------------------------- */

/* "the cage at r1c1", "the white dot between r1c1 and r1c2", "the anti-knight rule". */
void nonet_name_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which);

/* "cage of 3 cells with sum 15", as a label. */
void nonet_label_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which);

/* The sentence that states rules like this one. It names no colour or look. */
void nonet_state_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which);

/* The same for each wording that the puzzle's rules of a type have, with spaces between; or for a
 * typical rule of the type, if it has none. */
void nonet_state_type(nonet_buffer *out, const nonet_sudoku *sudoku, rule_type type);

/* The puzzle's rules as sentences, each ending in a line feed: first that of rows, columns and
 * boxes, then one for each type that it has. */
void nonet_state_rules(nonet_buffer *out, const nonet_sudoku *sudoku);

#endif
