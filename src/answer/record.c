/* Puzzles as they were read or made. */
#include "answer/answer.h"

nonet_status nonet_json_invalid(nonet_buffer *out, const nonet_subject *subject,
                                const char *error) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(NONET_INVALID));
    nonet_put_string(&json, "error", error);
    return nonet_end_answer(&json);
}

static void put_position(json_writer *json, const nonet_position *position) {
    nonet_grid grid = {0};
    json->invalid |= nonet_position_grid(position, &grid) != NONET_OK;
    nonet_put_grid(json, "position", &grid);
    nonet_candidates marks;
    bool has_marks = false;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned gone = grid.cells[cell] ? 0 : position->eliminated.cells[cell];
        marks.cells[cell] = grid.cells[cell] ? digit_bit(grid.cells[cell]) : ALL_DIGITS & ~gone;
        has_marks |= gone != 0;
    }
    if (has_marks) {
        nonet_write_candidate_line(&marks, nonet_put_blank(json, "marks", NONET_CANDIDATE_LINE));
    }
}

nonet_status nonet_json_record(nonet_buffer *out, const nonet_record *record) {
    if (!record) {
        return NONET_INVALID;
    }
    if (record->fault) {
        return nonet_json_invalid(out, &(nonet_subject){0}, record->fault);
    }
    json_writer json = nonet_begin_answer(out, &(nonet_subject){.puzzle = &record->givens});
    if (record->candidates) {
        char *line = nonet_put_blank(&json, "candidates", NONET_CANDIDATE_LINE);
        json.invalid |= line && nonet_write_candidate_line(record->candidates, line) != NONET_OK;
    }
    if (record->position) {
        put_position(&json, record->position);
    }
    return nonet_end_answer(&json);
}

nonet_status nonet_json_generated(nonet_buffer *out, const nonet_subject *subject, uint64_t seed,
                                  uint64_t number) {
    json_writer json = nonet_begin_answer(out, subject);
    /* A string, because many JSON readers round a large number. */
    char digits[sizeof "18446744073709551615"];
    nonet_buffer seed_text = string_buffer(digits, sizeof digits);
    nonet_buffer_add_number(&seed_text, seed);
    nonet_put_string(&json, "seed", digits);
    nonet_put_number(&json, "number", number);
    return nonet_end_answer(&json);
}
