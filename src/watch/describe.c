/* The names of methods and events, and a sentence for each event. */
#include "grid/words.h"
#include "watch/machines.h"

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

static int unit_of_clash(nonet_event event) {
    nonet_grid pair = {0};
    pair.cells[event.cell] = pair.cells[event.cause] = event.digit;
    nonet_clash clash = {0};
    size_t count = 0;
    nonet_find_clashes(&pair, &clash, 1, &count);
    return clash.unit;
}

static void say_field(words *out, char field, nonet_event event) {
    if (field == 'd') {
        nonet_say_number(out, event.digit);
    } else if (field == 'u') {
        nonet_say(out, nonet_unit_name(unit_of_clash(event)));
    } else {
        nonet_say(out, nonet_cell_name(field == 'c' ? event.cell : event.cause));
    }
}

void nonet_describe_event(nonet_event event, char sentence[SENTENCE_SIZE]) {
    words out = nonet_words(sentence, SENTENCE_SIZE);
    for (const char *next = kinds[event.kind].sentence; *next; next++) {
        if (*next == '$') {
            say_field(&out, *++next, event);
        } else {
            nonet_say_char(&out, *next);
        }
    }
}
