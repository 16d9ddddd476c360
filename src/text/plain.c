/* Reads and writes plain lines, which need no reader. */
#include "text/plain.h"

size_t nonet_read_plain_lines(const void *bytes, size_t size, nonet_grid *puzzles, size_t most) {
    size_t whole = bytes && puzzles ? size / NONET_PLAIN_LINE_SIZE : 0;
    size_t limit = whole < most ? whole : most;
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
