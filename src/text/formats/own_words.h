/* The words that Nonet's line and its grid share. docs/formats.md has the grammar. */
#ifndef NONET_TEXT_FORMATS_OWN_WORDS_H
#define NONET_TEXT_FORMATS_OWN_WORDS_H

#include "text/formats/common.h"
#include "text/formats/own_rules.h"

#define BETWEEN_RULES " \n\t,;\""

/* The size in a word such as 9x9, or 0. */
int nonet_size_named(span word);

/* The index of a rule such as anti-king among nonet_variant_name's, or -1. */
int nonet_variant_named(span name);

/* One that is misspelt is a rule too, so that it is refused and not taken for a remark. */
bool nonet_is_rule_word(span word);

/* Copies a character for each cell, without the slashes that may part the rows. Returns how many
 * there are, which may be more than were copied. */
int nonet_copy_cells(span text, char cells[MAX_CELLS]);

/* A cell is a blank, a symbol, or pencil marks in rising order. With `is_number`, 12 is a digit. */
bool nonet_set_cell(span text, bool is_number, int cell, nonet_sudoku *sudoku);

/* Gives a puzzle that has its cells the box and the rules. False with the cause in `out`. */
bool nonet_add_rule_words(span words, nonet_sudoku *sudoku, draft *out);

#endif
