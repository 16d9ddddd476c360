/* Where to start looking for a grid: four-sided areas that lines enclose. */
#ifndef NONET_SCAN_HOLES_H
#define NONET_SCAN_HOLES_H

#include "scan/image.h"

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

enum { MAX_HOLES = 400 };

typedef struct hole_list {
    quad holes[MAX_HOLES]; /* the largest, in order, between dark lines or light ones */
    int count;
} hole_list;

nonet_status nonet_find_holes(const image *level, const nonet_stop *stop, hole_list *list);

#endif
