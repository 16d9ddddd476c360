/* Puzzles from text, and lists of solutions. The page's module is linked without this. */
#include "puzzle.h"

/* What a call works on, in the order of package/puzzle.ts. */
typedef enum { VIEW_CANDIDATES, VIEW_MARKS, VIEW_POSITION } view;

nonet_puzzle latest;
static nonet_puzzle progress;
static nonet_buffer text;

EXPORT(char *, puzzle_room, (size_t size)) {
    text.size = 0;
    return required(nonet_buffer_extend(&text, size + 1));
}

/* Reads the text in the room. If it cannot, it answers with the fault. */
EXPORT(bool, puzzle_read, (size_t size)) {
    if (nonet_read(text.bytes, size, &latest) == NONET_OK) {
        return true;
    }
    answer.size = 0;
    nonet_json_invalid(&answer, &(nonet_subject){0}, latest.fault);
    return false;
}

static uint64_t record_line;

/* Reports each record of the text as progress, up to the first that has a fault. */
EXPORT(nonet_status, puzzle_read_all, (size_t size)) {
    nonet_reader *reader = required(nonet_reader_create());
    nonet_reader_keep(reader, NONET_KEEP_STATE);
    nonet_status status = nonet_reader_feed(reader, text.bytes, size);
    nonet_reader_finish(reader);
    for (const nonet_record *record; status == NONET_OK && (record = nonet_reader_next(reader));) {
        record_line = record->line;
        status = nonet_json_record(&answer, record);
        report_progress();
        if (record->fault) {
            break;
        }
    }
    nonet_reader_free(reader);
    return status;
}

EXPORT(double, puzzle_line, (void)) {
    return (double)record_line;
}

EXPORT(void, puzzle_keep_progress, (void)) {
    progress = latest;
}

EXPORT(nonet_status, puzzle_follow_progress, (void)) {
    return nonet_follow_progress(&latest, &progress);
}

/* Makes `input` the latest puzzle, as the commands see it. */
EXPORT(nonet_position *, puzzle_view, (view wanted)) {
    bool is_as_read = wanted == VIEW_POSITION || (wanted == VIEW_MARKS && !latest.has_position);
    input = is_as_read ? latest.position : (nonet_position){.givens = latest.givens};
    if (latest.has_candidates && wanted == VIEW_MARKS && !is_as_read) {
        nonet_position_from_marks(&latest.givens, &latest.candidates, &input);
    }
    if (latest.has_candidates && wanted == VIEW_CANDIDATES) {
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            input.excluded.cells[cell] = NONET_ALL_DIGITS & ~latest.candidates.cells[cell];
        }
    }
    return &input;
}

static bool list_solution(const nonet_grid *solution, void *context) {
    uint64_t *left = context;
    char *line = nonet_buffer_extend(&answer, NONET_CELLS);
    return line && nonet_write_line(solution, line) == NONET_OK && --*left != 0;
}

/* Answers with lines of 81 characters end to end, not JSON. A limit of 0 is none. */
EXPORT(nonet_status, solutions, (uint64_t limit)) {
    nonet_status status =
        latest.has_candidates
            ? nonet_enumerate_candidates(&latest.candidates, list_solution, &limit, &timeout)
            : nonet_enumerate(&latest.givens, list_solution, &limit, &timeout);
    return answer.dropped ? NONET_NO_MEMORY : status;
}
