/* One cell's pixels, and how they are prepared for the network. The trainer shares this. */
#ifndef NONET_SCAN_PATCH_H
#define NONET_SCAN_PATCH_H

#include "scan/numbers.h"

#include <stdbool.h>

/* The middle of a patch, inside its margin, is clear of the grid's lines. */
enum { PATCH_SIDE = 32, PATCH_AREA = PATCH_SIDE * PATCH_SIDE, PATCH_MARGIN = 7 };

/* A patch's side, in cells: handwriting strays over the lines. */
#define PATCH_SPAN 1.1f

typedef struct patch {
    float grey[PATCH_AREA]; /* 0 to 255 */
    float paper;            /* the usual grey of the middle */
    float contrast;         /* from there to the ink: negative when ink is darker */
} patch;

/* Sets `paper` and `contrast`. */
void nonet_measure_patch(patch *cell);

/* Measures `paper` again, away from the ink: a bold digit covers nearly half of the middle. */
void nonet_find_bare_paper(patch *cell);

/* Measures both again, for a digit that may cover more than half of the middle. */
void nonet_measure_bold_patch(patch *cell, bool has_light_ink);

/* Makes paper 0 and ink 1. What is far fainter than `usual_contrast`, that of the picture's digits,
 * stays faint, since it is noise or the other side of the page. */
void nonet_normalise_patch(const patch *cell, float usual_contrast, float ink[PATCH_AREA]);

#endif
