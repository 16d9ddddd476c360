#include "scan/fit.h"

typedef struct powers {
    float of[CUBIC];
} powers;

static powers powers_of(float u, float v) {
    return (powers){{1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v}};
}

void nonet_add_to_fit(fit *map, float u, float v, point at, float weight) {
    powers terms = powers_of(u, v);
    for (int row = 0; row < map->terms; row++) {
        for (int column = 0; column < map->terms; column++) {
            map->matrix[row][column] += weight * terms.of[row] * terms.of[column];
        }
        map->factors[row] = plus(map->factors[row], times(at, weight * terms.of[row]));
    }
}

/* Gauss-Jordan elimination, without pivoting, since the matrix is positive definite. */
void nonet_solve_fit(fit *map, float stiffness) {
    enum { UV = 4 }; /* perspective alone brings this term */
    for (int term = 0; term < map->terms; term++) {
        map->matrix[term][term] += term < 3 ? 1e-4f : stiffness / (term == UV ? 6.0f : 1.0f);
    }
    for (int pivot = 0; pivot < map->terms; pivot++) {
        float inverse = 1 / map->matrix[pivot][pivot];
        for (int column = 0; column < map->terms; column++) {
            map->matrix[pivot][column] *= inverse;
        }
        map->factors[pivot] = times(map->factors[pivot], inverse);
        for (int row = 0; row < map->terms; row++) {
            float share = row == pivot ? 0 : map->matrix[row][pivot];
            for (int column = 0; column < map->terms; column++) {
                map->matrix[row][column] -= share * map->matrix[pivot][column];
            }
            map->factors[row] = minus(map->factors[row], times(map->factors[pivot], share));
        }
    }
}

point nonet_fitted(const fit *map, float u, float v) {
    powers terms = powers_of(u, v);
    point sum = {0, 0};
    for (int term = 0; term < map->terms; term++) {
        sum = plus(sum, times(map->factors[term], terms.of[term]));
    }
    return sum;
}
