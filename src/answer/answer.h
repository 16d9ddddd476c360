/* Each result as JSON, once, for every front end. These are the parts that answers share. */
#ifndef NONET_ANSWER_ANSWER_H
#define NONET_ANSWER_ANSWER_H

#include "base/json.h"
#include "grid/grid.h"

/* Opens an answer with the subject's fields and its `puzzle`. */
json_writer nonet_begin_answer(nonet_buffer *out, const nonet_subject *subject);

/* Opens an object that is about no one puzzle. */
json_writer nonet_begin_object(nonet_buffer *out);

nonet_status nonet_end_answer(json_writer *json);

/* 81 characters, or null for NULL. */
void nonet_put_grid(json_writer *json, const char *key, const nonet_grid *grid);

/* The same for a grid that is there, inline for the answers that come by the million. */
static inline void put_line(json_writer *json, const char *key, const nonet_grid *grid) {
    char *line = nonet_put_blank(json, key, CELLS);
    json->invalid |= line ? nonet_write_line(grid, line) != NONET_OK : !grid_is_valid(grid);
}

/* "r4c7", or null for NONET_NO_CELL. */
void nonet_put_cell(json_writer *json, const char *key, int cell);

/* An array of 81 strings, such as "258". */
void nonet_put_candidates(json_writer *json, const char *key, const nonet_candidates *candidates);

/* `candidates`, as 729 characters; nothing for NULL. */
void nonet_put_candidate_line(json_writer *json, const nonet_candidates *marks);

/* An array of the names of the cells whose flags are set. */
void nonet_put_flagged_cells(json_writer *json, const char *key, const bool flags[CELLS]);

/* `er`, `ep`, `ed` and `level`; all null for NULL. */
void nonet_put_rating(json_writer *json, const nonet_rating *rating);

#endif
