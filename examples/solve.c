/* Solves the puzzle given as an argument: 81 characters, with '.' or '0' for an empty cell. */
#include <nonet.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc != 2 || strlen(argv[1]) != NONET_CELLS) {
        fprintf(stderr, "usage: solve PUZZLE\n");
        return 2;
    }
    nonet_grid puzzle;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        puzzle.cells[cell] = argv[1][cell] == '.' ? 0 : argv[1][cell] - '0';
    }

    nonet_grid solution;
    nonet_status verdict = nonet_solve(&puzzle, &solution);
    if (verdict != NONET_UNIQUE) {
        puts(nonet_status_name(verdict));
        return 1;
    }
    char text[NONET_TEXT_SIZE];
    nonet_write_grid(&solution, &puzzle, NONET_EMPHASIS_NONE, text);
    fputs(text, stdout);
    return 0;
}
