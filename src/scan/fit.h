/* A smooth map from a lattice's rows and columns to the picture, by weighted least squares. */
#ifndef NONET_SCAN_FIT_H
#define NONET_SCAN_FIT_H

#include "scan/numbers.h"

/* The terms of a polynomial in u and v: 1 u v, uu uv vv, uuu uuv uvv vvv. */
enum { QUADRATIC = 6, CUBIC = 10 };

/* Start from zero, with `terms` set. */
typedef struct fit {
    int terms;
    float matrix[CUBIC][CUBIC];
    point factors[CUBIC];
} fit;

void nonet_add_to_fit(fit *map, float u, float v, point at, float weight);

/* `stiffness` holds back the curved terms, where there are few points to tell them. */
void nonet_solve_fit(fit *map, float stiffness);

point nonet_fitted(const fit *map, float u, float v);

#endif
