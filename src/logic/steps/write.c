#include "logic/steps/telling.h"

#include <stdarg.h>

static void write_string(memory_pool *text, const char *string) {
    nonet_pool_append(text, string, strlen(string));
}

static void write_number(memory_pool *text, unsigned number) {
    if (number >= 10) {
        write_number(text, number / 10);
    }
    nonet_pool_append(text, &"0123456789"[number % 10], 1);
}

static void write_separator(memory_pool *text, bool any_left, bool several_left, const char *last) {
    if (any_left) {
        write_string(text, several_left ? ", " : last);
    }
}

static void write_cells(memory_pool *text, cell_set cells, const char *last) {
    while (any_cell(cells)) {
        write_string(text, nonet_cell_name(take_cell(&cells)));
        write_separator(text, any_cell(cells), several_cells(cells), last);
    }
}

static void write_digits(memory_pool *text, unsigned digits, const char *last) {
    while (digits) {
        write_number(text, take_first(&digits) + 1);
        write_separator(text, digits != 0, rest_of(digits) != 0, last);
    }
}

static void write_units(memory_pool *text, unsigned units, const char *last) {
    static const char *const plurals[] = {"rows ", "columns ", "boxes "};
    int kind = first_of(units) / 9;
    write_string(text, plurals[kind]);
    write_digits(text, units >> 9 * kind, last);
}

void nonet_write(memory_pool *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            nonet_pool_append(text, format, 1);
            continue;
        }
        bool either = *++format == '|';
        const char *last = either ? " or " : " and ";
        format += either;
        switch (*format) {
        case 'c':
            write_string(text, nonet_cell_name(va_arg(values, int)));
            break;
        case 'C':
            write_cells(text, *va_arg(values, const cell_set *), last);
            break;
        case 'd':
            write_number(text, va_arg(values, int) + 1);
            break;
        case 'D':
            write_digits(text, va_arg(values, unsigned), last);
            break;
        case 'u':
            write_string(text, nonet_unit_name(va_arg(values, int)));
            break;
        case 'U':
            write_units(text, va_arg(values, unsigned), last);
            break;
        case 'n':
            write_number(text, va_arg(values, int));
            break;
        default:
            write_string(text, va_arg(values, const char *));
        }
    }
    va_end(values);
}

void nonet_write_losses(memory_pool *text, const uint16_t losses[CELLS]) {
    cell_set left = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (losses[cell]) {
            left |= just(cell);
        }
    }
    for (bool is_first = true; any_cell(left); is_first = false) {
        unsigned digits = losses[first_cell(left)];
        cell_set alike = {0};
        for (cell_set others = left; any_cell(others);) {
            int cell = take_cell(&others);
            if (losses[cell] == digits) {
                alike |= just(cell);
            }
        }
        left &= ~alike;
        write_separator(text, !is_first, any_cell(left), ", and ");
        nonet_write(text, "%C cannot be %|D", &alike, digits);
    }
}

void nonet_write_removals(memory_pool *text, const found_step *deduction) {
    uint16_t losses[CELLS] = {0};
    for (int i = 0; i < deduction->removal_count; i++) {
        losses[cell_of(deduction->removals[i])] |= 1u << digit_of(deduction->removals[i]);
    }
    nonet_write_losses(text, losses);
    write_string(text, ".");
}
