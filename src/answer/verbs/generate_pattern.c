/* Reads where a puzzle's givens should go. */
#include "answer/verbs/generate.h"
#include "grid/grid.h"

#include <stdlib.h>
#include <string.h>

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character) != NULL;
}

/* In a puzzle, x and * stand for empty cells. In a drawing, which has no digits, they mark the
 * givens: each becomes a digit, and the reader does the rest. */
nonet_status nonet_read_pattern(const char *text, size_t size, nonet_grid *pattern) {
    if (!text || !pattern) {
        return NONET_INVALID;
    }
    char *copy = malloc(size + 1);
    if (!copy) {
        return NONET_NO_MEMORY;
    }
    bool is_drawing = true;
    for (size_t i = 0; i < size; i++) {
        is_drawing &= !is_one_of(text[i], "123456789");
    }
    for (size_t i = 0; i < size; i++) {
        copy[i] = (char)(is_drawing && is_one_of(text[i], "xX#*@") ? '1' : text[i]);
    }
    nonet_puzzle puzzle;
    nonet_status status = nonet_read(copy, size, &puzzle);
    free(copy);
    if (status == NONET_OK) {
        *pattern = puzzle.givens;
    }
    return status == NONET_OK || status == NONET_NO_MEMORY ? status : NONET_INVALID;
}
