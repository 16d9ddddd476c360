/* A request, and the puzzle that it is asked about. src/ask.ts is the other side. */
#include "bridge.h"

#include <string.h>

/* Hands `answer` to the script in the middle of a call. False if it wants no more. */
WASM(import_module("host"), import_name("tell_listener")) bool tell_listener(void);

static nonet_sudoku *puzzle;

/* Returns NULL, or why the text is not one puzzle. */
EXPORT(const char *, puzzle_read, (size_t size)) {
    static char fault[NONET_FAULT_SIZE];
    if (!puzzle) {
        puzzle = required(nonet_sudoku_create());
    }
    return nonet_sudoku_read(puzzle, text, size, fault) == NONET_OK ? NULL : fault;
}

EXPORT(nonet_request *, request_create, (void)) {
    return required(nonet_request_create());
}

/* `text` holds the verb. */
EXPORT(void, request_start, (nonet_request * request)) {
    nonet_request_start(request, text);
}

/* `text` holds the option's name and then its value, each terminated. */
EXPORT(nonet_status, request_set, (nonet_request * request)) {
    return nonet_request_set(request, text, text + strlen(text) + 1);
}

EXPORT(const char *, request_error, (nonet_request * request)) {
    return nonet_request_error(request);
}

static bool pass_on(const nonet_result *result, void *context) {
    nonet_status *written = context;
    *written = nonet_result_json(result, NULL, 0, &answer);
    bool wants_more = *written == NONET_OK && tell_listener();
    answer.size = 0;
    return wants_more;
}

EXPORT(nonet_status, ask, (nonet_request * request, bool has_puzzle, bool listens)) {
    nonet_status written = NONET_OK;
    nonet_request_listen(request, listens ? pass_on : NULL, &written);
    const nonet_result *result = nonet_ask(request, has_puzzle ? puzzle : NULL, &timeout);
    if (result->status == NONET_NO_MEMORY) {
        return result->status;
    }
    return written == NONET_OK ? nonet_result_json(result, NULL, 0, &answer) : written;
}

/* Answers with the text of the link, not JSON. */
EXPORT(nonet_status, link, (void)) {
    return nonet_sudoku_write(puzzle, NULL, NONET_FORM_LINK, &answer);
}
