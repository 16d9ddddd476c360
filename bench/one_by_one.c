/* Solves a file of plain lines with one library call for each, to time that path. */
#include <nonet.h>

#include <stdio.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        fputs("usage: one-by-one FILE\n", stderr);
        return 2;
    }
    char line[256] = {0};
    while (fgets(line, sizeof line, file)) {
        nonet_grid puzzle;
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            puzzle.cells[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
        }
        nonet_grid solution = puzzle;
        nonet_solve(&puzzle, &solution);
        nonet_write_line(&solution, line);
        line[NONET_CELLS] = '\n';
        fwrite(line, 1, NONET_CELLS + 1, stdout);
    }
    fclose(file);
    return fclose(stdout) == 0 ? 0 : 2;
}
