#include "scan/styles.h"

/* Light never falls so evenly on paper, and pens do not write light on dark. */
static bool is_screenshot(const cell_reading readings[CELLS]) {
    int alike = 0;
    int lighter = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int equal = 0;
        for (int other = 0; other < CELLS; other++) {
            equal += readings[other].paper == readings[cell].paper && !are_peers(cell, other);
        }
        alike += equal >= 12;
        if (readings[cell].digit) {
            lighter += readings[cell].contrast > 0 ? 1 : -1;
        }
    }
    return alike >= 30 || lighter > 0;
}

void nonet_measure_traits(styles *all) {
    all->is_screen = is_screenshot(all->readings);
    for (int cell = 0; cell < CELLS; cell++) {
        const cell_reading *seen = &all->readings[cell];
        float *traits = all->traits[cell];
        /* An app's ink keeps its colour on any highlight. Real ink takes the light of its paper. */
        float ink[3];
        for (int i = 0; i < 3; i++) {
            ink[i] =
                all->is_screen ? seen->ink[i] : 200 * seen->ink[i] / greater(seen->around[i], 60);
        }
        traits[RED] = ink[0] - ink[1];
        traits[BLUE] = ink[2] - ink[1];
        traits[WARMTH] = ink[0] - ink[2];
        traits[GREY] = 0.3f * ink[0] + 0.59f * ink[1] + 0.11f * ink[2];
        /* Type cutters give the few strokes of 1 and 4 more weight, and a hairline is faint. */
        traits[STROKE] = seen->stroke / (seen->digit == 1 || seen->digit == 4 ? 1.08f : 1);
        if (all->is_screen) {
            traits[STROKE] *=
                lesser(magnitude(seen->contrast) / (magnitude(traits[GREY] - seen->paper) + 1), 1);
        }
        traits[PAPER] = seen->paper;
        traits[HEIGHT] = seen->height;
    }
}
