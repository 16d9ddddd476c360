#include "text/formats/formats.h"

/* A format is tried only on lines that have one of its characters, and are long enough. */
static const struct {
    line_format *read;
    const char *characters;
    int shortest;
} line_formats[] = {
    {nonet_read_hodoku, ":", CELLS},          {nonet_read_link, "/=", 0},
    {nonet_read_sudokuwiki, NULL, 2 * CELLS}, {nonet_read_solo, "xj:", 0},
    {nonet_read_opensudoku, "|", 3 * CELLS},  {nonet_name_unread, NULL, 40},
};

bool nonet_read_known_format(span line, draft *out) {
    for (size_t i = 0; i < sizeof line_formats / sizeof *line_formats; i++) {
        const char *characters = line_formats[i].characters;
        if (length_of(line) >= line_formats[i].shortest &&
            (!characters || contains_any(line, characters)) && line_formats[i].read(line, out)) {
            return true;
        }
    }
    return false;
}
