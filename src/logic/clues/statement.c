#include "logic/clues/statement.h"

#include <stdlib.h>

static const clue *source_of(const logic_board *board, const clue *sum, int i) {
    const uint16_t *sources = buffer_items(&board->shape->clues->sources);
    return clue_at(board, sources[sum->first_source + i]);
}

const char *nonet_cite_clue(step_builder *builder, int index) {
    const logic_board *board = builder->board;
    clue_set *set = board->shape->clues;
    const clue *which = clue_at(board, index);
    if (board->shape->links == &set->all_links) {
        nonet_need_gone(builder, cell_set_of(which->cells, which->count), ANY_DIGIT);
    }
    step_text name = {string_buffer(set->name, sizeof set->name), board};
    if (which->type != DERIVED_SUM) {
        nonet_show_rule(builder, which->rule);
        nonet_name_rule(&name.bytes, set->sudoku, rule_at(set->sudoku, which->rule));
        return set->name;
    }
    for (int i = 0; i < which->source_count; i++) {
        nonet_show_rule(builder, source_of(board, which, i)->rule);
    }
    nonet_say(&name, "the total of %U", &(unit_set){units_of_sum(which)});
    return set->name;
}

/* The cells of a sum that are added, or those that are taken away. */
static cell_set side_of(const clue *sum, int sign) {
    cell_set cells = {0};
    for (int i = 0; i < sum->count; i++) {
        if (sum->weights[i] * sign > 0) {
            add_cell(&cells, sum->cells[i]);
        }
    }
    return cells;
}

/* "r1c1 + 2 x r1c2 + 7", with the number only if it is above 0. */
static void say_side(step_text *text, const clue *sum, int sign) {
    const char *joint = "";
    for (int i = 0; i < sum->count; i++) {
        int weight = sum->weights[i] * sign;
        if (weight > 0) {
            nonet_say(text, weight > 1 ? "%s%d x " : "%s", joint, weight);
            nonet_say(text, "%c", sum->cells[i]);
            joint = " + ";
        }
    }
    if (sum->number * sign < 0 || !*joint) {
        nonet_say(text, "%s%d", joint, abs(sum->number));
    }
}

static void say_equation(step_text *text, const clue *sum) {
    say_side(text, sum, 1);
    nonet_say(text, " = ");
    say_side(text, sum, -1);
}

static void say_innies_and_outies(step_text *text, const clue *sum) {
    cell_set innies = side_of(sum, 1);
    cell_set outies = side_of(sum, -1);
    if (any_cell(innies) && any_cell(outies)) {
        nonet_say(text, " That leaves out %C, and takes in %C from outside, so ", &innies, &outies);
        say_equation(text, sum);
        nonet_say(text, ".");
        return;
    }
    nonet_say(text, sum->count > 1 ? " So the %ss %C add up to %d." : " So the %s %C is %d.",
              any_cell(innies) ? "innie" : "outie", any_cell(innies) ? &innies : &outies,
              abs(sum->number));
}

static void state_derived_sum(step_builder *builder, const clue *sum) {
    const logic_board *board = builder->board;
    const nonet_sudoku *sudoku = board->shape->clues->sudoku;
    step_text *text = &builder->text;
    int total = sum->unit_count * board_size(board) * (board_size(board) + 1) / 2;
    nonet_say(text, "%U add%s up to %d", &(unit_set){units_of_sum(sum)},
              sum->unit_count > 1 ? "" : "s", total);
    nonet_show_units(builder, units_of_sum(sum), NONET_ROLE_SUPPORT);
    bool are_cages = true;
    for (int i = 0; i < sum->source_count; i++) {
        are_cages &= source_of(board, sum, i)->type == RULE_CAGE;
    }
    for (int i = 0; i < sum->count; i++) {
        are_cages &= abs(sum->weights[i]) == 1;
    }
    if (are_cages) {
        nonet_say(text, sum->source_count > 1 ? ", and the cages at " : ", and the cage at ");
        cell_set firsts = {0};
        for (int i = 0; i < sum->source_count; i++) {
            const clue *cage = source_of(board, sum, i);
            add_cell(&firsts, first_cell(cell_set_of(cage->cells, cage->count)));
        }
        nonet_say(text, "%C to %d.", &firsts, total - sum->number);
        say_innies_and_outies(text, sum);
        return;
    }
    nonet_say(text, ". Taking away the sums of ");
    for (int i = 0; i < sum->source_count; i++) {
        nonet_say(text, "%s", separator(i, sum->source_count, " and "));
        nonet_name_rule(&text->bytes, sudoku, rule_at(sudoku, source_of(board, sum, i)->rule));
    }
    nonet_say(text, " leaves ");
    say_equation(text, sum);
    nonet_say(text, ".");
}

static void state_negative(step_text *text, const clue *pair) {
    static const char *const relations[MARK_TYPES] = {"differ by 1", "be a digit and its double",
                                                      "add up to 10", "add up to 5"};
    cell_set cells = cell_set_of(pair->cells, 2);
    nonet_say(text,
              pair->type == RULE_NEGATIVE ? "all such marks are given, so the neighbours %C cannot "
                                          : "the neighbours %C cannot ",
              &cells);
    unsigned marks = pair->number;
    for (int i = 0, count = member_count(marks); marks; i++) {
        nonet_say(text, "%s%s", separator(i, count, ", or "), relations[take_first(&marks)]);
    }
    nonet_say(text, ".");
}

/* What follows a rule's name. Each takes the rule's number. */
static const char *const predicates[RULE_TYPES] = {
    [RULE_WHITE_DOT] = " joins digits that differ by 1.",
    [RULE_BLACK_DOT] = " joins a digit and its double.",
    [RULE_X] = " joins digits that add up to 10.",
    [RULE_V] = " joins digits that add up to 5.",
    [RULE_THERMO] = " rises from its bulb.",
    [RULE_SLOW_THERMO] = " never falls, from its bulb on.",
    [RULE_WHISPER] = " has a gap of at least %d between each digit and the next.",
    [RULE_RENBAN] = " holds an unbroken run of digits, in any order.",
    [RULE_ENTROPIC] = " has one of 1-3, one of 4-6 and one of 7-9 in any three cells running.",
    [RULE_MODULAR] = " has three different remainders by 3 in any three cells running.",
    [RULE_LITTLE_KILLER] = " adds up to %d.",
    [RULE_SANDWICH] = " has a sum of %d between the lowest digit and the highest.",
    [RULE_X_SUM] = " needs its first X digits to add up to %d, where X is the first.",
    [RULE_SKYSCRAPER] = " must show %d digits that are larger than all before them.",
};

static void state_rule(step_builder *builder, const clue *which, const char *name) {
    const nonet_sudoku *sudoku = builder->board->shape->clues->sudoku;
    step_text *text = &builder->text;
    const uint16_t *cells = which->cells;
    if (which->type == RULE_NEGATIVE || which->type == RULE_NON_CONSECUTIVE) {
        state_negative(text, which);
    } else if (which->type == RULE_ODD || which->type == RULE_EVEN) {
        nonet_say(text, "it is marked %s.", which->type == RULE_ODD ? "odd" : "even");
    } else if (which->type == RULE_GREATER) {
        nonet_say(text, "the sign makes %c larger than %c.", cells[0], cells[1]);
    } else if (which->type == RULE_PALINDROME) {
        nonet_say(text, "%s makes %c equal to %c.", name, cells[0], cells[1]);
    } else if (which->type == RULE_BETWEEN) {
        nonet_say(text, "%s keeps its inner digits strictly between %c and %c.", name, cells[0],
                  cells[1]);
    } else if (which->type == RULE_QUAD) {
        const uint8_t *digits = rule_at(sudoku, which->rule)->digits;
        size_t count = digits[3] ? 4 : strlen((const char *)digits);
        nonet_say(text, "%s needs ", name);
        for (size_t i = 0; i < count; i++) {
            nonet_say(text, "%s%i", separator(i, count, " and "), digits[i] - 1);
        }
        nonet_say(text, " in its four cells.");
    } else if (which->type == RULE_CAGE && which->is_sum) {
        nonet_say(text, "%s adds up to %d", name, which->number);
        nonet_say(text, which->count > 1 ? " in %d different digits." : ".", which->count);
    } else if (which->type == RULE_CAGE || which->type == RULE_EXTRA_REGION) {
        nonet_say(text, "%s holds %d different digits.", name, which->count);
    } else if (predicates[which->type]) {
        nonet_say(text, "%s", name);
        nonet_say(text, predicates[which->type], which->number);
    } else {
        nonet_say(text, "on %s, ", name);
        say_equation(text, which);
        nonet_say(text, ".");
    }
}

void nonet_state_clue(step_builder *builder, int index) {
    const clue *which = clue_at(builder->board, index);
    const char *name = nonet_cite_clue(builder, index);
    nonet_say(&builder->text, " ");
    size_t start = builder->text.bytes.size;
    if (which->type == DERIVED_SUM) {
        state_derived_sum(builder, which);
    } else {
        state_rule(builder, which, name);
    }
    capitalise(&builder->text, start);
}
