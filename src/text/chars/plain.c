/* Reads and writes plain lines, which need no reader. */
#include "text/chars/plain.h"

static size_t count_plain_lines(const char *line, size_t most) {
    size_t count = 0;
    for (; count < most && line[CELLS] == '\n' && is_plain(line); line += NONET_PLAIN_LINE_SIZE) {
        count++;
    }
    return count;
}

size_t nonet_read_plain_lines(const void *bytes, size_t size, nonet_grid *puzzles, size_t most) {
    size_t whole = bytes ? size / NONET_PLAIN_LINE_SIZE : 0;
    size_t limit = whole < most ? whole : most;
    if (!puzzles) {
        return count_plain_lines(bytes, limit);
    }
    size_t count = 0;
    for (const char *line = bytes;
         count < limit && line[CELLS] == '\n' && read_plain(line, &puzzles[count]);
         line += NONET_PLAIN_LINE_SIZE) {
        count++;
    }
    return count;
}

nonet_status nonet_write_line(const nonet_grid *grid, char line[NONET_CELLS]) {
    return grid && line && write_plain(grid, line) ? NONET_OK : NONET_INVALID;
}
