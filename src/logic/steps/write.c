/* The phrases that the techniques share. */
#include "logic/steps/builder.h"

void nonet_write_removals(nonet_buffer *text, const found_step *step) {
    nonet_candidates removals = nonet_removals_by_cell(step);
    cell_set left = {0};
    for (int cell = 0; cell < CELLS; cell++) {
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
            add_string(text, any_cell(left) ? ", " : ", and ");
        }
        nonet_format(text, "%C cannot be %|D", &alike, digits);
    }
    add_char(text, '.');
}

void nonet_write_conclusion(nonet_buffer *text, const found_step *step) {
    if (step->placed != NONE) {
        nonet_format(text, "%c must be %i.", cell_of(step->placed), digit_of(step->placed));
    } else {
        nonet_write_removals(text, step);
    }
}

void nonet_write_reason(step_builder *builder, const char *format, ...) {
    nonet_write_removals(&builder->text, &builder->found);
    add_char(&builder->text, ' ');
    va_list values;
    va_start(values, format);
    nonet_format_list(&builder->text, format, values);
    va_end(values);
}

void nonet_write_name(nonet_buffer *out, const char *name) {
    add_string(out, strchr("AEX", name[0]) ? "an " : "a ");
    bool keeps_capital = name[1] < 'a' || strncmp(name, "Sue ", 4) == 0;
    add_char(out, keeps_capital ? name[0] : (char)(name[0] - 'A' + 'a'));
    const char *type = strstr(name, " type ");
    buffer_add(out, name + 1, (type ? (size_t)(type - name) : strlen(name)) - 1);
}

void nonet_write_look_for(step_builder *builder, unsigned digits, uint32_t units) {
    add_string(&builder->look, "Look for ");
    nonet_write_name(&builder->look, builder->found.name);
    nonet_format(&builder->look, digits ? " on %D" : "", digits);
    nonet_format(&builder->look, units ? " in %U." : ".", units);
    nonet_set_targets(builder, (cell_set){0}, units, digits);
}

const char *nonet_number_word(int number) {
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return words[number];
}
