/* Each result as JSON, once, for every front end. These are the parts that answers share. */
#ifndef NONET_ANSWER_JSON_ANSWER_H
#define NONET_ANSWER_JSON_ANSWER_H

#include "base/json.h"
#include "rules/sudoku.h"

/* ---- A whole answer ------------------------------------------------------------------------ */

/* Opens an object; the second goes on with the subject's fields and its `puzzle`. */
json_writer nonet_begin_object(nonet_buffer *out);
json_writer nonet_begin_answer(nonet_buffer *out, const nonet_subject *subject);

nonet_status nonet_end_answer(json_writer *json);

/* A status as answers show it: nonet_status_name, but "timeout" for NONET_STOPPED and "stuck" for
 * NONET_LIMIT. */
const char *nonet_answer_status(nonet_status status);

/* ---- One value, under `key` ---------------------------------------------------------------- */

/* Opens an array, and returns how many of the items may be read: none if they are missing. */
static inline size_t begin_list(json_writer *json, const char *key, const void *items,
                                size_t count) {
    json->invalid |= count && !items;
    nonet_put_open(json, key, '[');
    return items ? count : 0;
}

void nonet_put_numbers(json_writer *json, const char *key, const uint16_t *numbers, size_t count);

/* What has been written in `text`, as a string. Then it is empty again. */
void nonet_put_words(json_writer *json, const char *key, nonet_buffer *text);

/* A cell in a grid of `size` rows, as "r4c7", or null for NO_CELL; an array of those that are
 * listed; and one of those whose flags are set. */
void nonet_put_cell(json_writer *json, const char *key, int size, int cell);
void nonet_put_cells(json_writer *json, const char *key, int size, const uint16_t *cells,
                     size_t count);
void nonet_put_flagged_cells(json_writer *json, const char *key, int size, const bool *flags);

/* A digit for each cell as one string, or null for NULL. */
void nonet_put_digits(json_writer *json, const char *key, const nonet_sudoku *sudoku,
                      const uint8_t *digits);
void nonet_put_grid(json_writer *json, const char *key, const nonet_grid *grid);

/* The same for a grid that is there, inline for the answers that come by the million. */
static inline void put_line(json_writer *json, const char *key, const nonet_grid *grid) {
    char *line = nonet_put_blank(json, key, CELLS);
    json->invalid |= line ? nonet_write_line(grid, line) != NONET_OK : !grid_is_valid(grid);
}

/* Sets of digits, as an array of strings such as "258". */
void nonet_put_sets(json_writer *json, const char *key, const digit_set *sets, int count);
void nonet_put_candidates(json_writer *json, const char *key, const nonet_candidates *candidates);

/* ---- Members of an open object ------------------------------------------------------------- */

void nonet_put_fields(json_writer *json, const nonet_field *fields, size_t count);

/* `size` and `box`; and the same with `rules`. */
void nonet_put_size(json_writer *json, const nonet_sudoku *sudoku);
void nonet_put_shape(json_writer *json, const nonet_sudoku *sudoku);

/* `puzzle`, its givens; and its shape, unless it is classic. */
void nonet_put_puzzle(json_writer *json, const nonet_sudoku *sudoku);

/* `candidates`, the puzzle's pencil marks on one line; nothing if it has none. */
void nonet_put_marks(json_writer *json, const nonet_sudoku *sudoku);

/* `grid` and `candidates`, of a board with `size` rows. */
void nonet_put_board(json_writer *json, int size, const uint8_t *digits,
                     const digit_set *candidates);

/* Those of "check" from `clashes` on: for a classic puzzle, and for any other. */
struct diagnosis;
void nonet_put_report(json_writer *json, const nonet_report *report);
void nonet_put_diagnosis(json_writer *json, const nonet_sudoku *sudoku,
                         const struct diagnosis *found, bool knows_redundant);

/* `event`, and any `cell`, `digit`, `clash`, `rule` and `rule_name`; and a whole search at one
 * moment, without its puzzle. `sudoku` may be NULL if it is classic. */
struct wide_event;
struct wide_scene;
void nonet_put_event(json_writer *json, const nonet_sudoku *sudoku, const struct wide_event *event);
void nonet_put_scene(json_writer *json, const nonet_sudoku *sudoku, const struct wide_scene *scene);

/* `code` and `lines`: the teacher's way as pseudo-code. */
void nonet_put_reasoning_code(json_writer *json);

#endif
