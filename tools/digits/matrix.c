#include "matrix.h"

#include <math.h>
#include <string.h>

typedef float eight __attribute__((vector_size(32), aligned(4), may_alias));

void multiply_add(float *sum, view left, const float *right, int rows, int depth, int columns) {
    for (int row = 0; row < rows; row += 4) {
        for (int column = 0; column < columns; column += 16) {
            eight tile[4][2] = {0};
            for (int k = 0; k < depth; k++) {
                const eight *terms = (const eight *)(right + k * columns + column);
                for (int i = 0; i < 4; i++) {
                    float factor = left.values[(row + i) * left.row_step + k * left.column_step];
                    tile[i][0] += factor * terms[0];
                    tile[i][1] += factor * terms[1];
                }
            }
            for (int i = 0; i < 4; i++) {
                eight *out = (eight *)(sum + (row + i) * columns + column);
                out[0] += tile[i][0];
                out[1] += tile[i][1];
            }
        }
    }
}

/* The quintic Newton-Schulz iteration of Keller Jordan's Muon optimiser. */
void orthogonalise(float *matrix, int height, int width) {
    int size = height * width;
    float squares = 1e-20f;
    for (int i = 0; i < size; i++) {
        squares += matrix[i] * matrix[i];
    }
    for (int i = 0; i < size; i++) {
        matrix[i] /= sqrtf(squares);
    }
    for (int round = 0; round < 5; round++) {
        float gram[MAX_COLUMNS * MAX_COLUMNS] = {0};
        float factor[MAX_COLUMNS * MAX_COLUMNS] = {0};
        float next[MAX_WEIGHTS] = {0};
        multiply_add(gram, transposed(matrix, width), matrix, width, height, width);
        multiply_add(factor, rows_of(gram, width), gram, width, width, width);
        for (int i = 0; i < width * width; i++) {
            factor[i] = 2.0315f * factor[i] - 4.775f * gram[i] + (i % (width + 1) ? 0 : 3.4445f);
        }
        multiply_add(next, rows_of(matrix, width), factor, height, width, width);
        memcpy(matrix, next, size * sizeof *matrix);
    }
}
