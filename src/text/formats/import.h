/* A puzzle of any size and rules, while it is read from another program's format. The first fault
 * stays and later calls do no harm, so a reader need not check after each. */
#ifndef NONET_TEXT_FORMATS_IMPORT_H
#define NONET_TEXT_FORMATS_IMPORT_H

#include "rules/rule.h"
#include "text/drafts/whole.h"
#include "text/formats/common.h"

typedef struct importer {
    draft *out;
    const char *format; /* "f-puzzles" */
    int size;

    unsigned negative; /* the marks of which all are given */
    span prose;        /* the rules in words */
    const node *about; /* an object whose title or remarks may speak of rules */
    bool has_solution;
    bool is_doubtful; /* it may have a rule that was not read, so it must prove to be proper */
    bool is_verbatim; /* the player's work needs no interpreting */

    int count; /* of `cells`, which the next rule takes */
    uint16_t cells[MAX_CELLS];
    uint8_t solution[MAX_CELLS];
    nonet_sudoku sudoku;
} importer;

/* Starts an empty grid with the usual boxes. If the size is out of range, that is the fault, and
 * the import has ended. */
bool nonet_start_import(importer *self, draft *out, const char *format, int size);

/* Checks the whole, and leaves the puzzle or a fault in the draft. Returns true. */
bool nonet_end_import(importer *self);

/* The format is nonet_format's. */
void nonet_import_fault(importer *self, const char *format, ...);
void nonet_import_damaged(importer *self, const char *part);

/* ---- Cells --------------------------------------------------------------------------------- */

/* Each returns 0, with a fault, unless it is given a digit of the grid. */
int nonet_import_digit(importer *self, int digit, int cell);
digit_set nonet_import_set(importer *self, const node *list, int cell);

/* Leaves a cell only these digits, as part of the puzzle. */
void nonet_import_marks(importer *self, int cell, digit_set allowed);

/* A list or a string with a digit for each cell. Anything else is passed over. */
void nonet_import_solution(importer *self, const node *value);

/* ---- The cells of the next rule; rows and columns count from 0 ----------------------------- */

void nonet_import_cell(importer *self, int row, int column);
void nonet_import_index(importer *self, int cell);

/* From a place on the edge of the grid or just outside it, straight across. */
void nonet_import_ray(importer *self, int row, int column, int down, int across);

/* The row or column beside a clue outside the grid. */
void nonet_import_clue(importer *self, int row, int column);

/* Into reading order, which is that of the digits of an arrow's circle. */
void nonet_import_sort(importer *self);

/* ---- Rules, each of which takes those cells ------------------------------------------------ */

void nonet_import_rule(importer *self, rule_type type, int number);
void nonet_import_made(importer *self, rule made);

/* The number in `value`, which may be unset for a cage. A clue without one is no rule. */
void nonet_import_valued(importer *self, rule_type type, const node *value);

/* A rule of its own for each two that are neighbours. */
void nonet_import_pairs(importer *self, rule_type type);

/* Each is larger, or smaller, than its neighbours that are not among them. */
void nonet_import_extremes(importer *self, bool are_largest);

void nonet_import_quad(importer *self, const node *digits);

/* No repeats: a diagonal if it is one, and otherwise an extra region. */
void nonet_import_group(importer *self);

/* ---- Rules of the whole grid --------------------------------------------------------------- */

void nonet_import_diagonal(importer *self, bool is_rising);
void nonet_import_variant(importer *self, const char *name); /* as in --variant */

/* A label for each cell, below MAX_CELLS; or -1. These take the place of the boxes. */
void nonet_import_regions(importer *self, const int *labels);

/* In a grid with no boxes, groups that tile it become its regions. */
void nonet_import_tiling(importer *self);

/* Cells of one label are a cage, and the one of them whose sum is not 0 has the cage's. */
void nonet_import_cages(importer *self, const int *labels, const int *sums);

/* Gives two cells, and all that share a label with either, the lower of their labels. */
void nonet_join_labels(int *labels, int count, int first, int second);

static inline int box_number(const nonet_sudoku *sudoku, int cell) {
    int height = sudoku->box_height ? sudoku->box_height : 1;
    return cell / sudoku->size / height * height + cell % sudoku->size / (sudoku->size / height);
}

/* ---- What the words beside a puzzle say ---------------------------------------------------- */

/* Refuses a rule that only they have. Returns a word that may be one, or nothing. */
span nonet_check_prose(importer *self);

/* ---- The JSON that links hold -------------------------------------------------------------- */

object_format nonet_read_sudokumaker, nonet_read_sudokupad;

#endif
