/* Each method as a few lines of pseudo-code, and the line that makes each kind of event. */
#include "watch/watch.h"

enum { CODE_LINES = 9 };

/* At most 36 characters to a line, which a phone can show. */
static const struct {
    const char *text;
    nonet_event_kind makes;
} listings[][CODE_LINES] = {
    [NONET_METHOD_BACKTRACK] =
        {
            {.text = "solve():"},
            {.text = "  if the board is full: solved", .makes = NONET_EVENT_SOLVED},
            {.text = "  pick the next empty cell"},
            {.text = "  for digit = 1 to 9:"},
            {.text = "    if it does not fit: reject it", .makes = NONET_EVENT_REJECT},
            {.text = "    else:"},
            {.text = "      place it, and call solve()", .makes = NONET_EVENT_PLACE},
            {.text = "      that failed: take it back", .makes = NONET_EVENT_REMOVE},
            {.text = "  dead end: fail", .makes = NONET_EVENT_UNSOLVABLE},
        },
    [NONET_METHOD_PROPAGATE] =
        {
            {.text = "repeat:"},
            {.text = "  if the board is full: solved", .makes = NONET_EVENT_SOLVED},
            {.text = "  find a cell with 0 or 1 candidates"},
            {.text = "  if 1 candidate: place it", .makes = NONET_EVENT_FORCE},
            {.text = "  if no candidate: dead end", .makes = NONET_EVENT_DEAD_END},
            {.text = "    if no copy is left: fail", .makes = NONET_EVENT_UNSOLVABLE},
            {.text = "    restore a copy, strike its guess", .makes = NONET_EVENT_RESTORE},
            {.text = "  if there is no such cell:"},
            {.text = "    copy the board, and guess", .makes = NONET_EVENT_GUESS},
        },
};

const char *nonet_method_line(nonet_method method, int line) {
    bool exists = nonet_method_name(method) && line >= 0 && line < CODE_LINES;
    return exists ? listings[method][line].text : NULL;
}

int nonet_line_of_event(nonet_method method, int size, const wide_event *event) {
    /* Rejecting the last digit ends backtrack's loop, in the dead end. */
    bool is_last = event->kind == NONET_EVENT_REJECT && event->digit == size;
    nonet_event_kind kind = is_last ? NONET_EVENT_UNSOLVABLE : event->kind;
    int line = 0;
    while (listings[method][line].makes != kind) {
        line++;
        assert(line < CODE_LINES);
    }
    return line;
}
