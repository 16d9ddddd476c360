#include "scan/patch.h"

enum { MIDDLE_SIDE = PATCH_SIDE - 2 * PATCH_MARGIN, MIDDLE_AREA = MIDDLE_SIDE * MIDDLE_SIDE };
enum { SPECK = 3 }; /* so few pixels are not ink */

static float grey_of_rank(const uint16_t histogram[256], int rank) {
    int grey = 0;
    for (int seen = histogram[0]; seen <= rank; seen += histogram[grey]) {
        grey++;
    }
    return (float)grey;
}

static void count_greys(const patch *cell, uint16_t histogram[256]) {
    for (int y = PATCH_MARGIN; y < PATCH_SIDE - PATCH_MARGIN; y++) {
        for (int x = PATCH_MARGIN; x < PATCH_SIDE - PATCH_MARGIN; x++) {
            histogram[(int)(cell->grey[y * PATCH_SIDE + x] + 0.5f)]++;
        }
    }
}

void nonet_measure_patch(patch *cell) {
    uint16_t histogram[256] = {0};
    count_greys(cell, histogram);
    cell->paper = grey_of_rank(histogram, MIDDLE_AREA / 2);
    float darker = cell->paper - grey_of_rank(histogram, SPECK);
    float lighter = grey_of_rank(histogram, MIDDLE_AREA - 1 - SPECK) - cell->paper;
    /* A large blurred digit pulls the median towards itself, and most ink is dark. */
    cell->contrast = lighter > 1.3f * darker ? lighter : -darker;
}

void nonet_find_bare_paper(patch *cell) {
    uint16_t histogram[256] = {0};
    count_greys(cell, histogram);
    float bare =
        grey_of_rank(histogram, cell->contrast > 0 ? MIDDLE_AREA / 4 : MIDDLE_AREA * 3 / 4);
    cell->contrast += cell->paper - bare;
    cell->paper = bare;
}

void nonet_measure_bold_patch(patch *cell, bool has_light_ink) {
    uint16_t histogram[256] = {0};
    count_greys(cell, histogram);
    cell->paper = grey_of_rank(histogram, has_light_ink ? MIDDLE_AREA / 5 : MIDDLE_AREA * 4 / 5);
    cell->contrast =
        grey_of_rank(histogram, has_light_ink ? MIDDLE_AREA - 1 - SPECK : SPECK) - cell->paper;
}

void nonet_normalise_patch(const patch *cell, float usual_contrast, float ink[PATCH_AREA]) {
    float range = greater(greater(magnitude(cell->contrast), 0.4f * usual_contrast), 4);
    float gain = (cell->contrast > 0 ? 1.0f : -1.0f) / range;
    for (int i = 0; i < PATCH_AREA; i++) {
        ink[i] = clamp((cell->grey[i] - cell->paper) * gain, -1.25f, 1.5f);
    }
}
