/* The answer about a picture. */
#include "answer/json/answer.h"
#include "grid/position.h"
#include "scan/message.h"

static void put_reading(json_writer *json, const nonet_scan *scan) {
    nonet_grid digits = {0};
    json->invalid |= nonet_position_grid(&scan->position, &digits) != NONET_OK;
    nonet_put_string(json, "status", nonet_answer_status(scan->verdict));
    nonet_put_grid(json, "position", &digits);
    nonet_put_flagged_cells(json, "doubtful", 9, scan->doubtful);

    /* A corner just outside the picture is given on its edge. */
    nonet_put_open(json, "corners", '[');
    for (int i = 0; i < 4; i++) {
        nonet_point at = scan->corners[i];
        nonet_put_open(json, NULL, '[');
        nonet_put_number(json, NULL, at.x < 0 ? 0 : at.x);
        nonet_put_number(json, NULL, at.y < 0 ? 0 : at.y);
        nonet_put_close(json, ']');
    }
    nonet_put_close(json, ']');
}

nonet_status nonet_json_scan(nonet_buffer *out, const nonet_subject *subject,
                             const nonet_scan *scan) {
    if (!scan || !memchr(scan->message, '\0', sizeof scan->message)) {
        return NONET_INVALID;
    }
    nonet_subject about = subject ? *subject : (nonet_subject){0};
    about.puzzle = scan->refusal ? NULL : &scan->position.givens;
    json_writer json = nonet_begin_answer(out, &about);
    if (scan->refusal) {
        nonet_put_string(&json, "status", nonet_answer_status(NONET_INVALID));
        nonet_put_string(&json, "error", scan->message);
        nonet_put_string(&json, "cause", nonet_refusal_name(scan->refusal));
    } else {
        put_reading(&json, scan);
    }
    if (scan->marking) {
        nonet_put_string(&json, "marking", nonet_marking_name(scan->marking));
    }
    if (scan->marking && !scan->refusal) {
        nonet_put_string(&json, "warning", scan->message);
    }
    if (scan->count > 1) {
        nonet_put_number(&json, "grid", scan->number);
        nonet_put_number(&json, "grids", scan->count);
    }
    return nonet_end_answer(&json);
}
