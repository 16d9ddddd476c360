/* The names of methods and events, and a sentence for each event. */
#include "grid/format.h"
#include "grid/geometry.h"
#include "watch/watch.h"

/* In a sentence, $c is the event's cell, $d its digit, $p its cause and $u the unit they share. */
static const struct {
    const char *name, *sentence;
} kinds[NONET_EVENT_KINDS] = {
    [NONET_EVENT_NONE] = {"none", "Ready to begin."},
    [NONET_EVENT_PLACE] = {"place", "$d fits in $c, so it is placed."},
    [NONET_EVENT_REJECT] = {"reject", "$d cannot go in $c: $p holds it in $u."},
    [NONET_EVENT_REMOVE] = {"remove", "$p has no digit left, so $d is taken back from $c."},
    [NONET_EVENT_FORCE] = {"force", "$d is the only candidate left in $c."},
    [NONET_EVENT_GUESS] = {"guess", "No cell is forced: copy the board and guess $d in $c."},
    [NONET_EVENT_DEAD_END] = {"dead-end", "$c has no candidate left: a dead end."},
    [NONET_EVENT_RESTORE] = {"restore", "Back to the copy, with $d struck from $c."},
    [NONET_EVENT_SOLVED] = {"solved", "Every cell is filled: solved."},
    [NONET_EVENT_UNSOLVABLE] = {"unsolvable", "Every choice has failed: there is no solution."},
};

const char *nonet_method_name(nonet_method method) {
    switch (method) {
    case NONET_METHOD_BACKTRACK:
        return "backtrack";
    case NONET_METHOD_PROPAGATE:
        return "propagate";
    }
    return NULL;
}

const char *nonet_event_name(nonet_event_kind kind) {
    return (unsigned)kind < NONET_EVENT_KINDS ? kinds[kind].name : NULL;
}

static void write_field(nonet_buffer *out, char field, int size, const wide_event *event,
                        const nonet_sudoku *sudoku) {
    if (field == 'd') {
        nonet_format(out, "%D", event->digit);
    } else if (field != 'u') {
        nonet_format(out, "%C", size, field == 'c' ? event->cell : event->cause);
    } else if (event->has_breach) {
        nonet_name_breached(out, sudoku, &event->breach);
    } else {
        add_string(out, nonet_unit_name(shared_line_or_box(event->cell, event->cause)));
    }
}

void nonet_say_event(nonet_buffer *out, int size, const wide_event *event,
                     const nonet_sudoku *sudoku, const uint8_t *board) {
    const char *next = kinds[event->kind].sentence;
    const breach *found = &event->breach;
    if (event->has_breach && !found->is_repeat) {
        uint8_t tried[MAX_CELLS];
        memcpy(tried, board, sudoku->cell_count);
        tried[event->cell] = event->digit;
        nonet_format(out, "%D cannot go in %C: then ", event->digit, size, event->cell);
        nonet_say_breach(out, sudoku, tried, found);
        next = ".";
    } else if (event->has_breach && found->rule && !found->rule->cell_count) {
        next = "$d cannot go in $c: $p holds it, under $u.";
    } else if (event->kind == NONET_EVENT_REJECT && event->cause == NO_CELL) {
        next = "$d cannot go in $c: the puzzle's pencil marks rule it out.";
    }
    for (; *next; next++) {
        if (*next == '$') {
            write_field(out, *++next, size, event, sudoku);
        } else {
            add_char(out, *next);
        }
    }
}
