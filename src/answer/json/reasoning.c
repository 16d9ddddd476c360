/* The teacher's way of solving as pseudo-code, to show beside its steps. */
#include "answer/json/answer.h"
#include "logic/logic.h"

enum { START, SOLVED, SINGLE, CHOICE, PATTERN, CHAIN, FORCING, LINES };

static const char *const code[LINES] = {
    [START] = "repeat:",
    [SOLVED] = "  if the board is full: solved",
    [SINGLE] = "  if there is a single: place it",
    [CHOICE] = "  else take the most useful of:",
    [PATTERN] = "    a pattern",
    [CHAIN] = "    a chain",
    [FORCING] = "    as a last resort, a forcing step",
};

static int line_of(nonet_family family) {
    switch (family) {
    case NONET_FAMILY_SINGLE:
        return SINGLE;
    case NONET_FAMILY_CHAIN:
        return CHAIN;
    case NONET_FAMILY_FORCING:
        return FORCING;
    default:
        return PATTERN;
    }
}

void nonet_put_reasoning_code(json_writer *json) {
    nonet_put_open(json, "code", '[');
    for (int line = 0; line < LINES; line++) {
        nonet_put_string(json, NULL, code[line]);
    }
    nonet_put_close(json, ']');
    nonet_put_open(json, "lines", '{');
    nonet_put_number(json, "solved", SOLVED);
    for (nonet_family family = 0; nonet_family_name(family); family++) {
        nonet_put_number(json, nonet_family_name(family), line_of(family));
    }
    nonet_put_close(json, '}');
}

nonet_status nonet_json_reasoning_code(nonet_buffer *out) {
    json_writer json = nonet_begin_object(out);
    nonet_put_reasoning_code(&json);
    return nonet_end_answer(&json);
}
