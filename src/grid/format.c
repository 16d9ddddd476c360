#include "grid/format.h"

#include "grid/grid.h"

enum { LONGEST_QUOTE = 24 };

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
        switch (*++format) {
        case 'd':
            nonet_buffer_add_number(out, va_arg(values, int));
            break;
        case 'i':
            nonet_buffer_add_number(out, va_arg(values, int) + 1);
            break;
        case 'c':
            add_string(out, nonet_cell_name(va_arg(values, int)));
            break;
        case 'C': {
            int size = va_arg(values, int);
            int cell = va_arg(values, int);
            nonet_format(out, "r%ic%i", cell / size, cell % size);
            break;
        }
        case 'D':
            add_char(out, ".123456789ABCDEFGHIJKLMNOP"[va_arg(values, int)]);
            break;
        case 'L':
            nonet_buffer_add_number(out, va_arg(values, uint64_t));
            break;
        case 'u':
            add_string(out, nonet_unit_name(va_arg(values, int)));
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
