/* How the digits of a picture differ in colour, weight and size. */
#ifndef NONET_SCAN_STYLES_H
#define NONET_SCAN_STYLES_H

#include "scan/cells.h"

/* Log odds: beyond doubt, and a guess that the user is asked to check. */
#define SURE 9.0f
#define GUESS 1.0f

/* The ways in which one digit's look differs from another's. */
enum { RED, BLUE, WARMTH, GREY, STROKE, PAPER, HEIGHT, TRAITS };

typedef struct styles {
    const cell_reading *readings;
    const nonet_stop *stop;
    float traits[CELLS][TRAITS];
    bool is_screen;
    float *entry_odds;
} styles;

static inline bool is_given(const styles *all, int cell) {
    return all->readings[cell].digit && all->entry_odds[cell] < 0;
}

/* Sets `is_screen` and `traits`. */
void nonet_measure_traits(styles *all);

/* Takes the clearest second style away from the givens. False when they have only one. */
bool nonet_split_off_entries(styles *all);

#endif
