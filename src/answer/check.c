/* Answers about a broken puzzle or a proposed solution. */
#include "answer/answer.h"

static void put_clashes(json_writer *json, const nonet_report *report) {
    nonet_put_open(json, "clashes", '[');
    for (size_t i = 0; i < report->clash_count; i++) {
        nonet_put_open(json, NULL, '[');
        nonet_put_cell(json, NULL, report->clashes[i].first);
        nonet_put_cell(json, NULL, report->clashes[i].second);
        nonet_put_close(json, ']');
    }
    nonet_put_close(json, ']');
}

static void put_differing(json_writer *json, const nonet_report *report) {
    bool differs[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        differs[cell] = digit_count(report->possible.cells[cell]) > 1;
    }
    nonet_put_flagged_cells(json, "differing", differs);
}

static void put_repairs(json_writer *json, const nonet_report *report) {
    nonet_put_open(json, "repairs", '[');
    for (size_t i = 0; i < report->repair_count; i++) {
        nonet_put_open(json, NULL, '{');
        nonet_put_cell(json, "cell", report->repairs[i].cell);
        nonet_put_number(json, "digit", report->repairs[i].digit);
        nonet_put_close(json, '}');
    }
    nonet_put_close(json, ']');
}

nonet_status nonet_json_check(nonet_buffer *out, const nonet_subject *subject, nonet_status status,
                              const nonet_report *report) {
    json_writer json = nonet_begin_answer(out, subject);
    json.invalid |= status == NONET_OK && !report;
    nonet_put_string(&json, "status", nonet_answer_status(report ? report->verdict : status));
    if (report) {
        nonet_put_number(&json, "count", report->solutions);
        nonet_put_bool(&json, "limit_reached", report->more_solutions);
        put_clashes(&json, report);
        put_differing(&json, report);
        put_repairs(&json, report);
        nonet_put_string(&json, "summary", report->summary);
        nonet_put_string(&json, "advice", report->advice);
    }
    if (report && report->redundant) {
        nonet_put_open(&json, "redundant", '[');
        for (size_t i = 0; i < report->redundant_count; i++) {
            nonet_put_cell(&json, NULL, report->redundant[i]);
        }
        nonet_put_close(&json, ']');
        nonet_put_bool(&json, "minimal",
                       report->verdict == NONET_UNIQUE && !report->redundant_count);
    }
    return nonet_end_answer(&json);
}

nonet_status nonet_json_verify(nonet_buffer *out, const nonet_subject *subject,
                               const nonet_verification *verification) {
    if (!verification) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, subject);
    nonet_put_string(&json, "status", verification->flaw ? "wrong" : "right");
    if (verification->flaw) {
        nonet_put_string(&json, "flaw", nonet_flaw_name(verification->flaw));
        nonet_put_string(&json, "reason", verification->reason);
    } else {
        nonet_put_null(&json, "flaw");
        nonet_put_null(&json, "reason");
    }
    return nonet_end_answer(&json);
}
