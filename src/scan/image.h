/* A picture in grey at several sizes. Points are always in the picture's own pixels, with the
 * middle of the first at (0.5, 0.5). */
#ifndef NONET_SCAN_IMAGE_H
#define NONET_SCAN_IMAGE_H

#include "scan/numbers.h"

#include <nonet.h>

typedef struct image {
    uint8_t *grey;
    int width, height; /* at least 2 */
    float scale;       /* its pixels to one of the picture's */
} image;

/* A grid needs a few pixels a cell. */
enum { MAX_LEVELS = 8, SMALLEST_SIDE = 40 };

typedef struct pyramid {
    nonet_picture picture;
    int ground;               /* the grey that shows through it */
    image levels[MAX_LEVELS]; /* each half the size of the one before */
    int count;                /* 0 when the picture is too narrow to hold a grid */
} pyramid;

/* Checks everything but `pixels`, and fills in the stride. */
bool nonet_copy_picture(nonet_picture *copy, const nonet_picture *picture);

/* White, or black for pale lines and digits on a transparent ground. */
int nonet_choose_ground(const nonet_picture *picture);

/* Call nonet_free_pyramid whatever this returns. */
nonet_status nonet_build_pyramid(pyramid *images, const nonet_picture *picture,
                                 const nonet_stop *stop);
void nonet_free_pyramid(pyramid *images);

/* The smallest level on which `distance` spans `pixels` or more, or else the largest. */
const image *nonet_level_for(const pyramid *images, float distance, float pixels);

/* Red, green and blue of the pixel that holds `at`, or of the nearest one. */
void nonet_colour_at(const nonet_picture *picture, int ground, point at, int colour[3]);

/* Adds to `sums` the grey at `count` points from `start`, `step` apart. Beyond the picture, its
 * edge goes on. */
void nonet_add_samples(const image *level, point start, point step, int count, float *sums);

static inline bool is_inside(const nonet_picture *picture, point at) {
    return at.x >= 0 && at.y >= 0 && at.x <= (float)picture->width &&
           at.y <= (float)picture->height;
}

#endif
