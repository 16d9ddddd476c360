#include "grid/format.h"

#include "grid/geometry.h"

enum { LONGEST_QUOTE = 24 };

static void add_cells(nonet_buffer *out, cell_set cells, const char *last) {
    size_t count = cell_count(cells);
    for (size_t i = 0; i < count; i++) {
        add_string(out, separator(i, count, last));
        add_string(out, nonet_cell_name(take_cell(&cells)));
    }
}

static void add_digits(nonet_buffer *out, unsigned digits, const char *last) {
    size_t count = digit_count(digits);
    for (size_t i = 0; i < count; i++) {
        add_string(out, separator(i, count, last));
        nonet_buffer_add_number(out, take_first(&digits) + 1);
    }
}

static void add_units(nonet_buffer *out, unsigned units, const char *last) {
    static const char *const plurals[] = {"rows ", "columns ", "boxes "};
    if (!rest_of(units)) {
        add_string(out, nonet_unit_name(first_of(units)));
        return;
    }
    int kind = first_of(units) / 9;
    assert(units >> 9 * kind <= ALL_DIGITS);
    add_string(out, plurals[kind]);
    add_digits(out, units >> 9 * kind, last);
}

static void add_quote(nonet_buffer *out, span text) {
    add_char(out, '\'');
    for (const char *at = text.at; at < text.end && at - text.at < LONGEST_QUOTE; at++) {
        add_char(out, *at >= ' ' && *at <= '~' ? *at : '?');
    }
    add_string(out, text.end - text.at > LONGEST_QUOTE ? "...'" : "'");
}

void nonet_format_list(nonet_buffer *out, const char *format, va_list values) {
    for (;; format++) {
        size_t plain = strcspn(format, "%");
        buffer_add(out, format, plain);
        format += plain;
        if (!*format) {
            return;
        }
        bool either = *++format == '|';
        const char *last = either ? " or " : " and ";
        format += either;
        switch (*format) {
        case 'd':
            nonet_buffer_add_number(out, va_arg(values, int));
            break;
        case 'i':
            nonet_buffer_add_number(out, va_arg(values, int) + 1);
            break;
        case 'c':
            add_string(out, nonet_cell_name(va_arg(values, int)));
            break;
        case 'L':
            nonet_buffer_add_number(out, va_arg(values, uint64_t));
            break;
        case 'C':
            add_cells(out, *va_arg(values, const cell_set *), last);
            break;
        case 'D':
            add_digits(out, va_arg(values, unsigned), last);
            break;
        case 'u':
            add_string(out, nonet_unit_name(va_arg(values, int)));
            break;
        case 'U':
            add_units(out, va_arg(values, unsigned), last);
            break;
        case 'q':
            add_quote(out, va_arg(values, span));
            break;
        default:
            assert(*format == 's');
            add_string(out, va_arg(values, const char *));
        }
    }
}

void nonet_format(nonet_buffer *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    nonet_format_list(out, format, values);
    va_end(values);
}

void nonet_format_count(nonet_buffer *out, uint64_t count, const char *noun) {
    nonet_format(out, "%L %s%s", count, noun, count == 1 ? "" : "s");
}
