/* Rules, and what breaks them, in words. */
#include "rules/breach.h"
#include "rules/types/types.h"
#include "rules/units.h"

static void say_side(nonet_buffer *out, const rule_view *view) {
    int first = view->cells[0];
    bool is_forward = first < view->cells[1];
    if (first / view->size == view->cells[1] / view->size) {
        nonet_format(out, "%s row %i", is_forward ? "left of" : "right of", first / view->size);
    } else {
        nonet_format(out, "%s column %i", is_forward ? "above" : "below", first % view->size);
    }
}

void nonet_name_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which) {
    const rule_view view = view_of_rule(sudoku, which);
    const rule_facts *facts = nonet_rule_facts(which->type);
    if (!view.cells) {
        nonet_format(out, "the %s", facts->noun);
        return;
    }
    int first = view.cells[0];
    bool falls = true;
    for (int i = 0; i < view.count && facts->shape < SHAPE_LINE; i++) {
        first = view.cells[i] < first ? view.cells[i] : first;
        falls &= view.cells[i] % (view.size + 1) == 0;
    }
    if (facts->shape == SHAPE_DIAGONAL) {
        nonet_format(out, "the %s diagonal", falls ? "falling" : "rising");
        return;
    }
    nonet_format(out, "the %s", facts->noun);
    if (facts->shape == SHAPE_PAIR) {
        nonet_format(out, " between %C and %C", view.size, view.cells[0], view.size, view.cells[1]);
    } else if (facts->shape == SHAPE_WHOLE_LINE) {
        add_char(out, ' ');
        say_side(out, &view);
    } else {
        nonet_format(out, " %s %C", facts->shape < SHAPE_LINE ? "at" : "from", view.size, first);
    }
}

void nonet_label_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which) {
    const rule_view view = view_of_rule(sudoku, which);
    const rule_facts *facts = nonet_rule_facts(which->type);
    if (which->type == RULE_GREATER && view.cells) {
        nonet_format(out, "%C greater than %C", view.size, view.cells[0], view.size, view.cells[1]);
    } else if (which->type == RULE_CAGE) {
        add_string(out, "cage of ");
        nonet_format_count(out, view.count, "cell");
    } else {
        char name[64];
        nonet_buffer text = string_buffer(name, sizeof name);
        nonet_name_rule(&text, sudoku, which);
        add_string(out, name + strlen("the "));
    }
    if (which->number != NO_NUMBER) {
        bool is_whisper = which->type == RULE_WHISPER;
        nonet_format(out, " with %s %d", is_whisper ? "least difference" : facts->number_key,
                     which->number);
    }
    for (int i = 0; i < 4 && which->digits[i]; i++) {
        nonet_format(out, i ? ", %D" : " with %D", which->digits[i]);
    }
}

static void state_negative(nonet_buffer *out, unsigned marks) {
    static const char *const plurals[] = {"white dots", "black dots", "Xs", "Vs"};
    size_t count = digit_count(marks);
    add_string(out, "All ");
    for (size_t i = 0; marks; marks &= marks - 1, i++) {
        nonet_format(out, "%s%s", separator(i, count, " and "), plurals[__builtin_ctz(marks)]);
    }
    add_string(out, " are given: neighbours without one may not be so related.");
}

void nonet_state_rule(nonet_buffer *out, const nonet_sudoku *sudoku, const rule *which) {
    if (which->type == RULE_NEGATIVE) {
        state_negative(out, which->marks);
    } else {
        int value = which->type == RULE_WHISPER ? which->number : sudoku->size;
        nonet_format(out, nonet_rule_row(which->type)->sentence, value);
    }
}

void nonet_state_type(nonet_buffer *out, const nonet_sudoku *sudoku, rule_type type) {
    uint32_t said = 0;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        uint32_t wording = 1u << (which->type == RULE_WHISPER ? which->number % 32 : which->marks);
        if (which->type == type && !(said & wording)) {
            add_string(out, said ? " " : "");
            nonet_state_rule(out, sudoku, which);
            said |= wording;
        }
    }
    if (!said) {
        const rule typical = {type, .number = (sudoku->size + 1) / 2,
                              .marks = MARK_WHITE_DOT | MARK_BLACK_DOT};
        nonet_state_rule(out, sudoku, &typical);
    }
}

void nonet_state_rules(nonet_buffer *out, const nonet_sudoku *sudoku) {
    int size = sudoku->size;
    nonet_format(out, "Each row%s holds every digit from 1 to ",
                 sudoku->box_height ? ", column and box" : " and column");
    nonet_format(out,
                 size <= 9    ? "%D once.\n"
                 : size == 10 ? "9 and %D once.\n"
                              : "9 and A to %D once.\n",
                 size);
    uint64_t said = 0;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        rule_type type = rule_at(sudoku, i)->type;
        if (!(said >> type & 1)) {
            nonet_state_type(out, sudoku, type);
            add_char(out, '\n');
        }
        said |= (uint64_t)1 << type;
    }
}

void nonet_name_breached(nonet_buffer *out, const nonet_sudoku *sudoku, const breach *found) {
    if (found->rule) {
        nonet_name_rule(out, sudoku, found->rule);
    } else {
        nonet_format(out, "%s %i", nonet_unit_kind_name(found->unit / sudoku->size),
                     found->unit % sudoku->size);
    }
}

/* A rule that its cells break together. */
static void say_whole(nonet_buffer *out, const rule_view *view, const uint8_t *digits) {
    enum { MOST_SHOWN = 12 };
    bool counts = view->rule->type == RULE_SKYSCRAPER;
    int measured = nonet_measure_rule(view->sudoku, view->rule, digits);
    nonet_name_rule(out, view->sudoku, view->rule);
    if (measured != NO_NUMBER) {
        nonet_format(out, counts ? " sees %d, not %d" : " adds up to %d, not %d", measured,
                     view->number);
        return;
    }
    if (view->number != NO_NUMBER) {
        nonet_format(out, counts ? " cannot see %d" : " cannot add up to %d", view->number);
    } else {
        add_string(out, " is broken");
    }
    int shown = 0;
    for (int i = 0; i < view->count && shown <= MOST_SHOWN; i++) {
        int cell = view->cells[i];
        if (digits[cell] && shown++ < MOST_SHOWN) {
            nonet_format(out, "%s%D in %C", shown == 1 ? " with " : ", ", digits[cell], view->size,
                         cell);
        }
    }
    add_string(out, shown > MOST_SHOWN ? " and more" : "");
}

void nonet_say_breach(nonet_buffer *out, const nonet_sudoku *sudoku, const uint8_t *digits,
                      const breach *found) {
    int size = sudoku->size;
    if (found->first == NO_CELL) {
        const rule_view view = view_of_rule(sudoku, found->rule);
        say_whole(out, &view, digits);
    } else if (found->is_repeat) {
        bool is_everywhere = found->rule && !found->rule->cell_count;
        nonet_format(out, "%C and %C clash (two %Ds %s ", size, found->first, size, found->second,
                     digits[found->first], is_everywhere ? "under" : "in");
        nonet_name_breached(out, sudoku, found);
        add_char(out, ')');
    } else {
        const rule_facts *facts = nonet_rule_facts(found->rule->type);
        nonet_format(out, "the %D in %C and the %D in %C break ", digits[found->first], size,
                     found->first, digits[found->second], size, found->second);
        if (facts->shape == SHAPE_PAIR) {
            nonet_format(out, "their %s", facts->noun);
        } else {
            nonet_name_rule(out, sudoku, found->rule);
        }
    }
}
