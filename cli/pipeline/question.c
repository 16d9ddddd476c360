#include "pipeline/question.h"

#include "system/timeout.h"

#include <inttypes.h>
#include <stdio.h>

void add_kept_fields(const question *asked) {
    if (asked->keeper) {
        keeper_write(asked->keeper, asked->subject, asked->out);
    }
}

void note_puzzle(const question *asked, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    reply_note(asked->reply, "%s:%" PRIu64 ": %s", asked->source, asked->record->line, cause);
}

void note_clash(const question *asked) {
    nonet_clash clash;
    size_t count = 0;
    if (nonet_find_clashes(&asked->record->givens, &clash, 1, &count) == NONET_OK && count > 0) {
        note_puzzle(asked, "%s and %s both hold %d in %s", nonet_cell_name(clash.first),
                    nonet_cell_name(clash.second), clash.digit, nonet_unit_name(clash.unit));
    }
}

void report_status(const question *asked, nonet_status status) {
    switch (status) {
    case NONET_OK:
        break;
    case NONET_UNSOLVABLE:
        note_clash(asked);
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_MULTIPLE:
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_STOPPED:
        note_puzzle(asked, "stopped at the time limit");
        break;
    case NONET_LIMIT:
        note_puzzle(asked, "no technique of the scale applies");
        break;
    default:
        fail("out of memory");
    }
}

void note_ignored_eliminations(const question *asked) {
    static const nonet_candidates none;
    const nonet_record *record = asked->record;
    if (record->candidates || memcmp(&record->position->eliminated, &none, sizeof none) == 0) {
        return;
    }
    nonet_candidates puzzle;
    nonet_position_puzzle(
        &(nonet_position){.givens = record->givens, .excluded = record->position->eliminated},
        &puzzle);
    time_limit timer;
    const nonet_stop *stop = start_time_limit(&timer, asked->arguments->timeout);
    nonet_status verdict = nonet_solve_candidates_until(&puzzle, stop, NULL);
    bool is_settled = verdict == NONET_UNIQUE || verdict == NONET_UNSOLVABLE;
    if (is_settled && verdict != nonet_solve(&record->givens, NULL)) {
        note_puzzle(asked,
                    "warning: only the givens count here; with the position's eliminations the "
                    "puzzle has %s",
                    verdict == NONET_UNIQUE ? "one solution" : "no solution");
    }
}

nonet_position position_of(const nonet_record *record) {
    nonet_position position;
    nonet_record_position(record, &position);
    return position;
}

bool needs_marks(const nonet_record *record) {
    if (!record->candidates) {
        return false;
    }
    nonet_position position;
    nonet_position_from_marks(&record->givens, record->candidates, &position);
    return nonet_position_has_exclusions(&position);
}
