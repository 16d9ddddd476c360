/* Sentences about a board. */
#ifndef NONET_LOGIC_STEPS_TEXT_H
#define NONET_LOGIC_STEPS_TEXT_H

#include "grid/format.h"
#include "logic/board/board.h"

typedef struct step_text {
    nonet_buffer bytes;
    const logic_board *board; /* which names the cells and units */
} step_text;

/* Appends to the text.
 *   %d an int   %s a string
 *   %c a cell   %C a pointer to a cell_set
 *   %u a unit   %U a pointer to a unit_set, all of one kind
 *   %i a digit  %D a set of digits
 * Those two sets may be wider than a variadic argument can be in WebAssembly.
 * The items of a set are joined by "and", or after a bar, as in %|D, by "or". */
void nonet_say(step_text *text, const char *format, ...);
void nonet_say_list(step_text *text, const char *format, va_list values);

#endif
