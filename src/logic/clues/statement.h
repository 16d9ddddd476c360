/* What a clue says, in its players' words. */
#ifndef NONET_LOGIC_CLUES_STATEMENT_H
#define NONET_LOGIC_CLUES_STATEMENT_H

#include "logic/clues/clue.h"

/* Appends a space and one or two sentences, and shows the clue's rules and units. */
void nonet_state_clue(step_builder *builder, int index);

/* Makes a capital of the letter at an offset of a text. */
static inline void capitalise(step_text *text, size_t at) {
    if (at < text->bytes.size && text->bytes.bytes[at] >= 'a') {
        text->bytes.bytes[at] -= 'a' - 'A';
    }
}

static inline unit_set units_of_sum(const clue *sum) {
    unit_set units = 0;
    for (int i = 0; i < sum->unit_count; i++) {
        units |= unit_bit(sum->units[i]);
    }
    return units;
}

#endif
