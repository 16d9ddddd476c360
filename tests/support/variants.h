/* Seeded puzzles of other sizes and rules, and a plain search over the rules' own check. */
#ifndef NONET_TESTS_VARIANTS_H
#define NONET_TESTS_VARIANTS_H

#include "rules/breach.h"
#include "support/support.h"

/* Makes a puzzle with no rules and about `gaps` empty cells, and stores a solution of it. The size
 * is 4, 6 or 9. A jigsaw has regions in place of boxes. */
void random_plain_puzzle(uint64_t *seed, int size, bool is_jigsaw, int gaps, nonet_sudoku *sudoku,
                         uint8_t *solution);

/* Adds a rule of the type at some place, which `solution` keeps unless that is NULL. False if none
 * was found. */
bool add_random_rule(uint64_t *seed, rule_type type, const uint8_t *solution, nonet_sudoku *sudoku);

/* Fills the rows, columns and boxes or regions in every way, and counts the full grids that pass
 * the check. */
uint64_t plain_count(const nonet_sudoku *sudoku);

/* Adds a rule that must be accepted. `cells` is such as "r1c1 r1c2". */
void add_rule_at(nonet_sudoku *sudoku, rule draft, const char *cells);
nonet_status try_rule_at(nonet_sudoku *sudoku, rule draft, const char *cells, nonet_buffer *why);

#endif
