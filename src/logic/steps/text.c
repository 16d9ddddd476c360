#include "logic/steps/text.h"

static void add_digit(step_text *text, int digit) {
    add_char(&text->bytes, (char)(digit < 9 ? '1' + digit : 'A' + digit - 9));
}

static void add_digits(step_text *text, unsigned digits, const char *last) {
    size_t count = digit_count(digits);
    for (size_t i = 0; i < count; i++) {
        add_string(&text->bytes, separator(i, count, last));
        add_digit(text, take_first(&digits));
    }
}

static void add_cells(step_text *text, cell_set cells, const char *last) {
    size_t count = cell_count(cells);
    for (size_t i = 0; i < count; i++) {
        add_string(&text->bytes, separator(i, count, last));
        add_string(&text->bytes, board_cell_name(text->board, take_cell(&cells)));
    }
}

/* "row 2", or "rows 2 and 6". */
static void add_units(step_text *text, unit_set units, const char *last) {
    const char *name = board_unit_name(text->board, take_unit(&units));
    if (!units) {
        add_string(&text->bytes, name);
        return;
    }
    size_t kind = strrchr(name, ' ') - name;
    buffer_add(&text->bytes, name, kind);
    add_string(&text->bytes, name[kind - 1] == 'x' ? "es" : "s");
    add_string(&text->bytes, name + kind);
    while (units) {
        name = board_unit_name(text->board, take_unit(&units));
        add_string(&text->bytes, units ? ", " : last);
        add_string(&text->bytes, name + kind + 1);
    }
}

void nonet_say_list(step_text *text, const char *format, va_list values) {
    for (;; format++) {
        size_t plain = strcspn(format, "%");
        buffer_add(&text->bytes, format, plain);
        format += plain;
        if (!*format) {
            return;
        }
        bool either = *++format == '|';
        const char *last = either ? " or " : " and ";
        format += either;
        switch (*format) {
        case 'd':
            nonet_format(&text->bytes, "%d", va_arg(values, int));
            break;
        case 'i':
            add_digit(text, va_arg(values, int));
            break;
        case 'D':
            add_digits(text, va_arg(values, unsigned), last);
            break;
        case 'c':
            add_string(&text->bytes, board_cell_name(text->board, va_arg(values, int)));
            break;
        case 'C':
            add_cells(text, *va_arg(values, const cell_set *), last);
            break;
        case 'u':
            add_string(&text->bytes, board_unit_name(text->board, va_arg(values, int)));
            break;
        case 'U':
            add_units(text, *va_arg(values, const unit_set *), last);
            break;
        default:
            assert(*format == 's');
            add_string(&text->bytes, va_arg(values, const char *));
        }
    }
}

void nonet_say(step_text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    nonet_say_list(text, format, values);
    va_end(values);
}
