/* Many puzzles a call. package/jobs.ts is the other side. The page's module is linked without
 * this. */
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GRIDS = 4096, LONG_ANSWER = 1 << 16 };

/* The script fills the first array, and reads the others. */
static struct {
    nonet_grid grids[MOST_GRIDS], solutions[MOST_GRIDS];
    uint8_t verdicts[MOST_GRIDS];
} packed;

static void add_character(char character) {
    if (answer.size == answer.capacity) {
        answer.capacity = 2 * answer.capacity + 1;
        answer.bytes = required(realloc(answer.bytes, answer.capacity));
    }
    answer.bytes[answer.size++] = character;
}

/* A puzzle that cannot be read keeps its place. */
static void queue_puzzle(nonet_request *request, const char *bytes, size_t size,
                         const char *reply) {
    static nonet_sudoku *sudoku;
    if (!sudoku) {
        sudoku = required(nonet_sudoku_create());
    }
    char fault[NONET_FAULT_SIZE];
    bool is_read = nonet_sudoku_read(sudoku, bytes, size, fault) == NONET_OK;
    const nonet_record record = {
        .fault = is_read ? NULL : fault, .sudoku = is_read ? sudoku : NULL, .solution = reply};
    if (nonet_queue(request, &record) != NONET_OK) {
        abort();
    }
}

/* `text` holds a puzzle from `start` to `end`. Before it there may be a terminated reply. */
EXPORT(void, queue_text, (nonet_request * request, size_t start, size_t end)) {
    queue_puzzle(request, text + start, end - start, start ? text : NULL);
}

/* `text` holds terminated strings end to end, a puzzle in each. */
EXPORT(void, queue_strings, (nonet_request * request, size_t size)) {
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = strlen(text + at);
        queue_puzzle(request, text + at, length, NULL);
    }
}

EXPORT(nonet_status, prepare_queue, (nonet_request * request)) {
    nonet_prepare(request, &timeout);
    return NONET_OK;
}

/* Answers with an array of the next results, which is empty at the end. It is kept short, because
 * the script decodes and parses a text faster while that fits in the cache. */
EXPORT(nonet_status, ask_queue, (nonet_request * request)) {
    add_character('[');
    const nonet_result *result = NULL;
    while (answer.size < LONG_ANSWER && (result = nonet_ask_next(request, &timeout))) {
        if (answer.size > 1) {
            add_character(',');
        }
        if (result->status == NONET_NO_MEMORY ||
            nonet_result_json(result, NULL, 0, &answer) == NONET_NO_MEMORY) {
            return NONET_NO_MEMORY;
        }
    }
    add_character(']');
    return NONET_OK;
}

static bool add_line(const nonet_result *result, void *shows_solutions) {
    const uint8_t *digits = *(bool *)shows_solutions ? result->solution : NULL;
    bool has_marks = !digits && nonet_sudoku_view(result->sudoku).marks;
    nonet_form form = has_marks ? NONET_FORM_MARKS_LINE : NONET_FORM_LINE;
    if (nonet_sudoku_write(result->sudoku, digits, form, &answer) == NONET_NO_MEMORY) {
        abort();
    }
    add_character('\n');
    return true;
}

/* Answers with a line for each of a verb's many results, and then with the JSON of how it ended. It
 * asks about the next puzzle in the queue, or else about none. */
EXPORT(nonet_status, ask_for_lines, (nonet_request * request, bool shows_solutions)) {
    nonet_request_listen(request, add_line, &shows_solutions);
    const nonet_result *result = nonet_ask_next(request, &timeout);
    result = result ? result : nonet_ask(request, NULL, &timeout);
    nonet_request_listen(request, NULL, NULL);
    return result->status == NONET_NO_MEMORY ? result->status
                                             : nonet_result_json(result, NULL, 0, &answer);
}

/* Asks "dedupe" about the next puzzle in the queue. The answer is "+" for a new one, nothing for a
 * repeat, or the JSON of an error. */
EXPORT(nonet_status, compare_next, (nonet_request * request)) {
    const nonet_result *result = nonet_ask_next(request, &timeout);
    if (result->error) {
        return nonet_result_json(result, NULL, 0, &answer);
    }
    if (!result->is_repeat) {
        add_character('+');
    }
    return NONET_OK;
}

EXPORT(void *, grids_address, (void)) {
    return &packed;
}

/* From digits to digits, with no JSON. A puzzle with no solution to show gets zeros. */
EXPORT(nonet_status, solve_grids, (size_t count)) {
    static nonet_batch *batch;
    if (!batch) {
        batch = required(nonet_batch_create(NONET_KERNEL_BEST));
    }
    if (timeout.requested(timeout.context)) {
        memset(packed.verdicts, NONET_STOPPED, count);
    } else {
        nonet_batch_solve(batch, packed.grids, count, &timeout, packed.solutions, packed.verdicts);
    }
    for (size_t i = 0; i < count; i++) {
        if (packed.verdicts[i] != NONET_UNIQUE && packed.verdicts[i] != NONET_MULTIPLE) {
            packed.solutions[i] = (nonet_grid){0};
        }
    }
    return NONET_OK;
}
