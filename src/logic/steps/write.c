/* The phrases that the techniques share. */
#include "logic/steps/builder.h"

void nonet_write_removals(step_text *text, const found_step *step) {
    const logic_board *board = text->board;
    board_marks removals = nonet_removals_by_cell(step);
    cell_set left = {0};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (removals.cells[cell]) {
            left |= just(cell);
        }
    }
    for (bool is_first = true; any_cell(left); is_first = false) {
        unsigned digits = removals.cells[first_cell(left)];
        cell_set alike = {0};
        for (cell_set others = left; any_cell(others);) {
            int cell = take_cell(&others);
            if (removals.cells[cell] == digits) {
                alike |= just(cell);
            }
        }
        left &= ~alike;
        if (!is_first) {
            nonet_say(text, any_cell(left) ? ", " : ", and ");
        }
        nonet_say(text, "%C cannot be %|D", &alike, digits);
    }
    nonet_say(text, ".");
}

void nonet_write_conclusion(step_text *text, const found_step *step) {
    if (step->placed != NONE) {
        nonet_say(text, "%c must be %i.", cell_of(step->placed), digit_of(step->placed));
    } else {
        nonet_write_removals(text, step);
    }
}

void nonet_write_reason(step_builder *builder, const char *format, ...) {
    nonet_write_removals(&builder->text, &builder->found);
    nonet_say(&builder->text, " ");
    va_list values;
    va_start(values, format);
    nonet_say_list(&builder->text, format, values);
    va_end(values);
}

void nonet_write_name(step_text *text, const char *name) {
    nonet_buffer *out = &text->bytes;
    add_string(out, strchr("AEIX", name[0]) ? "an " : "a ");
    bool keeps_capital = name[1] < 'a' || strncmp(name, "Sue ", 4) == 0;
    add_char(out, keeps_capital ? name[0] : (char)(name[0] - 'A' + 'a'));
    const char *type = strstr(name, " type ");
    buffer_add(out, name + 1, (type ? (size_t)(type - name) : strlen(name)) - 1);
}

void nonet_write_look_for(step_builder *builder, unsigned digits, unit_set units) {
    nonet_say(&builder->look, "Look for ");
    nonet_write_name(&builder->look, builder->found.name);
    nonet_say(&builder->look, digits ? " on %D" : "", digits);
    nonet_say(&builder->look, units ? " in %U." : ".", &units);
    nonet_set_targets(builder, (cell_set){0}, units, digits);
}

const char *nonet_number_word(int number) {
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return words[number];
}
