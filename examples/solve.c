/* Solves the puzzle given as an argument: 81 characters, a grid, a link or any other form. */
#include <nonet.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: solve PUZZLE\n");
        return 2;
    }
    nonet_puzzle puzzle;
    if (nonet_read(argv[1], strlen(argv[1]), &puzzle) != NONET_OK) {
        fprintf(stderr, "%s\n", puzzle.fault);
        return 2;
    }

    nonet_grid solution;
    nonet_status verdict = puzzle.has_candidates
                               ? nonet_solve_candidates(&puzzle.candidates, &solution)
                               : nonet_solve(&puzzle.givens, &solution);
    if (verdict != NONET_UNIQUE) {
        puts(nonet_status_name(verdict));
        return 1;
    }
    char text[NONET_TEXT_SIZE];
    nonet_write_grid(&solution, &puzzle.givens, NONET_EMPHASIS_NONE, text);
    fputs(text, stdout);
    return 0;
}
