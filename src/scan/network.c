#include "scan/network.h"

#include "scan/dot.h"

#include <stdlib.h>

#include "scan/weights.inc"

/* Activations are 16-bit, with ONE for 1. Weights are at most 127 in size and a filter has at most
 * 288, so no sum leaves 32 bits. */
enum { ONE = 256, MAX_ACTIVATIONS = 16 * 16 * 16, MAX_WINDOW = 288 };

/* Sixteen filters go through a window together, two inputs at a time. For each two inputs a and b
 * the weights lie as a0 b0 a1 b1 ... a15 b15, which is what the instruction multiplies. */
enum { AT_ONCE = 16 };

struct network {
    int16_t weights[sizeof WEIGHTS];
};

network *nonet_create_network(void) {
    network *net = malloc(sizeof *net);
    const int8_t *from = WEIGHTS;
    int16_t *to = net ? net->weights : NULL;
    for (int index = 0; index < LAYER_COUNT && net; index++) {
        int size = window_size(&LAYERS[index]);
        for (int first = 0; first < LAYERS[index].filters; first += AT_ONCE, to += AT_ONCE * size) {
            for (int filter = 0; filter < AT_ONCE; filter++) {
                for (int i = 0; i < size; i++) {
                    to[i / 2 * 2 * AT_ONCE + 2 * filter + i % 2] = (int16_t)*from++;
                }
            }
        }
    }
    return net;
}

static void gather_window(const layer *shape, const int16_t *input, int x, int y, int16_t *window) {
    int left = x * shape->stride - shape->padding;
    int top = y * shape->stride - shape->padding;
    int first = left < 0 ? -left : 0;
    int end = left + shape->kernel > shape->side ? shape->side - left : shape->kernel;
    if (first > 0 || end < shape->kernel || top < 0 || top + shape->kernel > shape->side) {
        memset(window, 0, window_size(shape) * sizeof *window);
    }
    for (int row = top < 0 ? -top : 0; row < shape->kernel && top + row < shape->side; row++) {
        memcpy(window + (row * shape->kernel + first) * shape->channels,
               input + ((top + row) * shape->side + left + first) * shape->channels,
               (size_t)(end - first) * shape->channels * sizeof *window);
    }
}

static void apply_filters(const int16_t *window, int size, const int16_t *weights,
                          int32_t sums[AT_ONCE]) {
    four_sums totals[AT_ONCE / 4] = {0};
    /* Every window is a multiple of eight inputs. */
    for (int i = 0; i < size; i += 8) {
        four_sums pairs;
        memcpy(&pairs, window + i, sizeof pairs);
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++) {
            eight_shorts inputs = (eight_shorts)(four_sums){pairs[k], pairs[k], pairs[k], pairs[k]};
            for (int part = 0; part < AT_ONCE / 4; part++, weights += 8) {
                eight_shorts factors;
                memcpy(&factors, weights, sizeof factors);
                totals[part] += dot_pairs(inputs, factors);
            }
        }
    }
    memcpy(sums, totals, sizeof totals);
}

static void run_layer(const layer *shape, const int16_t *weights, const float (*filters)[2],
                      float least, const int16_t *input, int16_t *output) {
    int size = window_size(shape);
    int side = output_side(shape);
    int16_t window[MAX_WINDOW] = {0};
    for (int pixel = 0; pixel < side * side; pixel++) {
        gather_window(shape, input, pixel % side, pixel / side, window);
        for (int first = 0; first < shape->filters; first += AT_ONCE) {
            int32_t sums[AT_ONCE];
            apply_filters(window, size, weights + first * size, sums);
            for (int i = 0; i < AT_ONCE; i++) {
                float value = (float)sums[i] * filters[first + i][0] + ONE * filters[first + i][1];
                *output++ = (int16_t)clamp(value + 0.5f, least, INT16_MAX);
            }
        }
    }
}

void nonet_run_network(const network *net, const float ink[PATCH_AREA],
                       float output[OUTPUT_COUNT]) {
    int16_t activations[2][MAX_ACTIVATIONS] = {0};
    for (int i = 0; i < PATCH_AREA; i++) {
        activations[0][i] = (int16_t)(ink[i] * ONE);
    }
    const int16_t *weights = net->weights;
    const float(*filters)[2] = FILTERS;
    for (int index = 0; index < LAYER_COUNT; index++) {
        const layer *shape = &LAYERS[index];
        float least = index < LAYER_COUNT - 1 ? 0 : -INT16_MAX;
        run_layer(shape, weights, filters, least, activations[index % 2],
                  activations[(index + 1) % 2]);
        weights += shape->filters * window_size(shape);
        filters += shape->filters;
    }
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        output[i] = (float)activations[LAYER_COUNT % 2][i] / ONE;
    }
}
