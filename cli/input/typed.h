/* Tells a puzzle that is typed as an argument from the name of a file. */
#ifndef NONET_CLI_TYPED_H
#define NONET_CLI_TYPED_H

#include <stdbool.h>

/* Whether an argument that names no file was meant as a puzzle or a link. */
bool looks_like_puzzle(const char *argument);

/* Whether the shell has cut one puzzle into these words, such as its cells and then its rules. */
bool is_one_puzzle_in_pieces(char *const *words, int count);

#endif
