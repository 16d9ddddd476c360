#include "output/format.h"

/* How much of a line goes before the fold. */
static size_t fitting_length(const char *line, size_t length, size_t room) {
    if (length <= room) {
        return length;
    }
    size_t cut = room;
    while (cut > 0 && line[cut] != ' ') {
        cut--;
    }
    return cut ? cut : length;
}

void add_lines(nonet_buffer *out, const char *lines, const char *first, const char *others,
               size_t width) {
    int extra_indent = 0;
    for (const char *prefix = first; *lines; prefix = others) {
        size_t length = strcspn(lines, "\n");
        size_t room = width ? width - strlen(prefix) - extra_indent : length;
        size_t taken = fitting_length(lines, length, room);
        text_printf(out, "%s%*s%.*s\n", prefix, extra_indent, "", (int)taken, lines);
        int indent = (int)strspn(lines, " ");
        if (taken == length) {
            extra_indent = 0;
        } else if (indent) {
            extra_indent = indent + 2;
        }
        lines += taken + (lines[taken] != '\0');
    }
}

void add_invalid_record(nonet_buffer *out, output_format format, const char *csv_header) {
    if (format != FORMAT_CSV) {
        text_add(out, format == FORMAT_LINE ? "-\tinvalid\n" : "-\tinvalid\n\n");
        return;
    }
    text_add(out, "-,invalid");
    for (const char *comma = strchr(csv_header, ','); comma && (comma = strchr(comma + 1, ','));) {
        text_add(out, ",");
    }
    text_add(out, "\n");
}
