/* The one product of matrices that all of training comes down to. */
#ifndef NONET_TOOLS_MATRIX_H
#define NONET_TOOLS_MATRIX_H

/* A matrix as it is stored, or with the two steps swapped, its transpose. */
typedef struct view {
    const float *values;
    int row_step, column_step;
} view;

static inline view rows_of(const float *values, int columns) {
    return (view){.values = values, .row_step = columns, .column_step = 1};
}

static inline view transposed(const float *values, int columns) {
    return (view){.values = values, .row_step = 1, .column_step = columns};
}

/* sum += left * right. `rows` is a multiple of 4, and `columns` of 16. */
void multiply_add(float *sum, view left, const float *right, int rows, int depth, int columns);

/* Moves every singular value close to 1. `width` is at most `height`. */
void orthogonalise(float *matrix, int height, int width);

enum { MAX_COLUMNS = 48, MAX_WEIGHTS = 288 * MAX_COLUMNS };

#endif
