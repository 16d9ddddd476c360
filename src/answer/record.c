/* Puzzles as they were read or made. */
#include "answer/answer.h"

nonet_status nonet_json_invalid(nonet_buffer *out, const nonet_subject *subject,
                                const char *error) {
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", nonet_answer_status(NONET_INVALID));
    nonet_put_string(&json, "error", error);
    return nonet_end_answer(&json);
}

static void put_position(json_writer *json, const nonet_record *record) {
    const nonet_position *position = record->position;
    nonet_grid grid = {0};
    json->invalid |= nonet_position_grid(position, &grid) != NONET_OK;
    nonet_put_grid(json, "position", &grid);
    if (nonet_position_has_exclusions(position)) {
        nonet_put_candidates(json, "excluded", &position->excluded);
    }
    /* Notes with no word of eliminations would read back as all the candidates that are left. */
    if (record->notes || has_any_candidate(&position->eliminated)) {
        nonet_put_candidates(json, "eliminated", &position->eliminated);
    }
    if (record->notes) {
        nonet_put_candidates(json, "notes", record->notes);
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
    nonet_put_candidate_line(&json, record->candidates);
    if (record->position) {
        put_position(&json, record);
    }
    return nonet_end_answer(&json);
}
