/* The plain check of a grid against a puzzle's rules, with no search.
 *
 * `digits` has 0 in an empty cell, and the givens and pencil marks are not looked at. A full grid
 * has no breach exactly when it obeys the rules. A breach in a grid with gaps means that no way to
 * fill them would mend it, though not every such grid shows one. */
#ifndef NONET_RULES_BREACH_H
#define NONET_RULES_BREACH_H

#include "rules/rule.h"

enum { NO_CELL = -1 };

typedef struct breach {
    const rule *rule;  /* or NULL for a row, a column or a box */
    int unit;          /* which of those, as plain_unit_cell numbers them */
    int first, second; /* the two cells to blame, or NO_CELL if it is the rule's cells together */
    bool is_repeat;    /* the two hold one digit, and may not */
} breach;

/* Returns whether it wants more. */
typedef bool breach_visitor(const breach *found, void *context);

/* Visits the breaches that `cell` takes part in, or all for NO_CELL: rows, columns and boxes first,
 * then rule by rule. Returns whether there was any. */
bool nonet_visit_breaches(const nonet_sudoku *sudoku, const uint8_t *digits, int cell,
                          breach_visitor *visit, void *context);

/* The same for the first alone. `first` may be NULL. */
bool nonet_find_breach(const nonet_sudoku *sudoku, const uint8_t *digits, int cell, breach *first);

/* Whether a grid is full, keeps the givens and the pencil marks, and obeys every rule. */
bool nonet_is_solution(const nonet_sudoku *sudoku, const uint8_t *digits);

/* The sum or the count that a rule's cells come to; NO_NUMBER if it has none, or one is empty. */
int nonet_measure_rule(const nonet_sudoku *sudoku, const rule *which, const uint8_t *digits);

/* Appends what is broken: "row 1", or the rule's name. */
void nonet_name_breached(nonet_buffer *out, const nonet_sudoku *sudoku, const breach *found);

/* Appends a clause, such as "r1c1 and r1c3 clash (two 5s in row 1)" or "the cage at r1c1 adds up to
 * 14, not 15". */
void nonet_say_breach(nonet_buffer *out, const nonet_sudoku *sudoku, const uint8_t *digits,
                      const breach *found);

#endif
