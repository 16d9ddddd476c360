/* Questions about one puzzle, and about one text. */
#include "workspace.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The result's JSON, after a line for each of the verb's many results. `text` is NULL for a verb
 * that takes no puzzle. */
EXPORT(const char *, ask,
       (workspace * space, const char *question, const char *text, size_t size, show shown)) {
    begin_call(space, question);
    space->shown = shown;
    nonet_request_listen(space->request, shown == SHOW_NOTHING ? NULL : add_line, space);
    const nonet_result *result = NULL;
    if (!text || nonet_sudoku_read(space->sudoku, text, size, NULL) == NONET_OK) {
        result = nonet_ask(space->request, text ? space->sudoku : NULL, &space->stop);
    } else {
        queue_text(space, text, size, NULL);
        result = nonet_ask_next(space->request, &space->stop);
    }
    space->lacks_memory |= !result || result->status == NONET_NO_MEMORY;
    nonet_result_json(result, NULL, 0, &space->answer);
    return end_call(space);
}

/* Each argument through ctypes costs a twentieth of the whole call. */
EXPORT(const char *, solve, (workspace * space, const char *text, size_t size)) {
    return nonet_py_ask(space, "solve\0", text, size, SHOW_NOTHING);
}

/* Why the question cannot be answered, or "". */
EXPORT(const char *, refusal, (workspace * space, const char *question)) {
    begin_call(space, question);
    const char *error = nonet_request_error(space->request);
    return error ? error : "";
}

/* A line of JSON for each record of the text. It ends with an `error` at one that cannot be read.
 */
EXPORT(const char *, read, (workspace * space, const char *text, size_t size, bool keeps_fields)) {
    nonet_reader *reader = nonet_reader_create();
    if (!reader) {
        return NULL;
    }
    begin_call(space, "convert\0keep\0true\0");
    space->shown = SHOW_JSON;
    nonet_reader_keep(reader, NONET_KEEP_STATE | NONET_KEEP_VARIANTS |
                                  (keeps_fields ? NONET_KEEP_FIELDS : 0));
    nonet_reader_feed(reader, text, size);
    nonet_reader_finish(reader);
    const nonet_record *record = NULL;
    while ((record = nonet_reader_next(reader)) && !record->fault && !space->lacks_memory &&
           !space->stop.requested(space)) {
        space->lacks_memory = nonet_queue(space->request, record) != NONET_OK ||
                              !add_line(nonet_ask_next(space->request, &space->stop), space);
    }
    if (record && record->fault) {
        snprintf(space->fault, sizeof space->fault, "line %" PRIu64 ": %s", record->line,
                 record->fault);
        space->error = space->fault;
    }
    nonet_reader_free(reader);
    return end_call(space);
}

/* The digits of the puzzle `shown` as a ruled grid, with those of `puzzle` set apart; or "". */
EXPORT(const char *, draw, (workspace * space, const char *puzzle, const char *shown)) {
    begin_call(space, NULL);
    if (nonet_sudoku_read(space->sudoku, shown, strlen(shown), NULL) == NONET_OK) {
        const nonet_view view = nonet_sudoku_view(space->sudoku);
        uint8_t digits[NONET_MAX_CELLS] = {0};
        memcpy(digits, view.givens, (size_t)view.size * (size_t)view.size);
        if (nonet_sudoku_read(space->sudoku, puzzle, strlen(puzzle), NULL) == NONET_OK) {
            nonet_form form = strcmp(puzzle, shown) == 0 ? NONET_FORM_GRID : NONET_FORM_BRACKETS;
            nonet_sudoku_write(space->sudoku, digits, form, &space->answer);
        }
    }
    return end_call(space);
}
