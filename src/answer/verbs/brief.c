#include "answer/verbs/brief.h"

#include "answer/json/step.h"
#include "grid/format.h"

enum { LONG_STEP = 150, LONG_HINT = 300, BEYOND_A_PERSON = 2000 }; /* in words */

/* Room for the note, and for what a front end puts before each step and after the last. */
enum { NOTE_WORDS = 60, HEADING_WORDS = 9 };

enum { MOST_NAMED = 6, TEXT_SIZE = 512 };

static size_t word_count(const char *text) {
    size_t count = 0;
    for (const char *at = text; *at; at++) {
        count += *at > ' ' && (at == text || at[-1] <= ' ');
    }
    return count;
}

static void say_result(nonet_buffer *out, const nonet_step *step) {
    if (step->placement_count) {
        nonet_format(out, "%C must be %D.", step_size(step), step->placements->cell,
                     step->placements->digit);
        return;
    }
    size_t count = step->elimination_count;
    size_t named = count > MOST_NAMED ? MOST_NAMED - 1 : count;
    for (size_t i = 0; i < named; i++) {
        nonet_format(out, "%s%C cannot be %D", separator(i, count, ", and "), step_size(step),
                     step->eliminations[i].cell, step->eliminations[i].digit);
    }
    nonet_format(out, named < count ? ", and %d more candidates go." : ".", (int)(count - named));
}

static bool is_same(const nonet_pattern_cell *shown, const nonet_cell_digit *items, size_t count) {
    return count == 1 && items->cell == shown->cell && items->digit == shown->digit;
}

static void say_supposition(nonet_buffer *out, const nonet_step *step) {
    const nonet_pattern_cell *starts[MOST_NAMED + 1];
    size_t count = 0;
    for (size_t i = 0; i < step->cell_count && count <= MOST_NAMED; i++) {
        starts[count] = &step->cells[i];
        count += step->cells[i].role == NONET_ROLE_ASSUMPTION;
    }
    int size = step_size(step);
    if (count == 0 || count > MOST_NAMED) {
        nonet_format(out, " %s", word_count(step->look) < NOTE_WORDS ? step->look : "");
    } else if (step->family != NONET_FAMILY_FORCING) {
        nonet_format(out, " A long chain from the %D in %C shows it.", starts[0]->digit, size,
                     starts[0]->cell);
    } else if (count > 1) {
        add_string(out, " That follows whether ");
        for (size_t i = 0; i < count; i++) {
            nonet_format(out, "%s%C is %D", separator(i, count, " or "), size, starts[i]->cell,
                         starts[i]->digit);
        }
        add_string(out, ", and one of those holds.");
    } else if (is_same(starts[0], step->eliminations, step->elimination_count)) {
        add_string(out, " Supposing that it is leads to a contradiction.");
    } else if (is_same(starts[0], step->placements, step->placement_count)) {
        add_string(out, " Supposing that it is not leads to a contradiction.");
    } else {
        nonet_format(out, " That follows whether or not %C is %D.", size, starts[0]->cell,
                     starts[0]->digit);
    }
}

static void say_briefly(nonet_buffer *out, const nonet_step *step, size_t words) {
    say_result(out, step);
    say_supposition(out, step);
    nonet_format(out, " The proof takes %d words.", (int)words);
}

static void write_note(nonet_buffer *note, const nonet_hint *hint, size_t words) {
    bool has_search = false;
    for (size_t i = 0; i < hint->step_count; i++) {
        has_search |= strcmp(hint->steps[i]->id, "search") == 0;
    }
    if (hint->shown < hint->step_count) {
        nonet_format(note, "The next digit needs %d steps, and this is the first.",
                     (int)hint->step_count);
    }
    if (words > BEYOND_A_PERSON && !has_search) {
        nonet_format(note,
                     "%sNo way to the next digit was found that is short enough for a person: this "
                     "one takes %d words.",
                     note->size ? " " : "", (int)words);
    }
}

bool nonet_shorten_hint(nonet_hint *hint, nonet_buffer *storage) {
    size_t count = hint->step_count;
    const char **briefs = buffer_refill(storage, count * sizeof *briefs + (count + 1) * TEXT_SIZE);
    if (!briefs) {
        return false;
    }
    char *room = (char *)(briefs + count); /* for a text from each step, and the note */
    size_t words = 0;
    size_t brief_words = NOTE_WORDS;
    for (size_t i = 0; i < count; i++, room += TEXT_SIZE) {
        size_t length = word_count(hint->steps[i]->text);
        words += length;
        briefs[i] = NULL;
        if (length > LONG_STEP) {
            nonet_buffer brief = string_buffer(room, TEXT_SIZE);
            say_briefly(&brief, hint->steps[i], length);
            briefs[i] = room;
            length = word_count(room);
        }
        brief_words += HEADING_WORDS + length;
    }
    hint->briefs = briefs;
    hint->shown = brief_words <= LONG_HINT ? count : 1;
    hint->note = room;
    nonet_buffer note = string_buffer(room, TEXT_SIZE);
    write_note(&note, hint, words);
    return true;
}
