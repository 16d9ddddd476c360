/* Four-sided outlines in a picture. */
#ifndef NONET_SCAN_QUAD_H
#define NONET_SCAN_QUAD_H

#include "scan/numbers.h"

#include <stdbool.h>

typedef struct quad {
    point corners[4]; /* clockwise */
} quad;

static inline float quad_area(const quad *shape) {
    const point *at = shape->corners;
    return cross(minus(at[2], at[0]), minus(at[3], at[1])) / 2;
}

static inline point quad_middle(const quad *shape) {
    const point *at = shape->corners;
    return between(between(at[0], at[2], 0.5f), between(at[1], at[3], 0.5f), 0.5f);
}

static inline bool quad_holds(const quad *shape, point at) {
    bool holds = true;
    for (int i = 0; i < 4; i++) {
        point corner = shape->corners[i];
        holds &= cross(minus(shape->corners[(i + 1) % 4], corner), minus(at, corner)) >= 0;
    }
    return holds;
}

static inline bool overlap(const quad *a, const quad *b) {
    return quad_holds(a, quad_middle(b)) || quad_holds(b, quad_middle(a));
}

#endif
