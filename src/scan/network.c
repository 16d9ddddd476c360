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

typedef void filter_step(const int16_t *window, int size, const int16_t *weights,
                         int32_t sums[AT_ONCE]);

struct network {
    int16_t weights[sizeof WEIGHTS];
    filter_step *apply;
};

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
    for (int i = 0; i < size; i += 2) {
        int32_t pair;
        memcpy(&pair, window + i, sizeof pair);
        eight_shorts inputs = (eight_shorts)(four_sums){pair, pair, pair, pair};
        for (int part = 0; part < AT_ONCE / 4; part++, weights += 8) {
            eight_shorts factors;
            memcpy(&factors, weights, sizeof factors);
            totals[part] += dot_pairs(inputs, factors);
        }
    }
    memcpy(sums, totals, sizeof totals);
}

#ifdef __x86_64__
/* The same sums, from vectors twice as wide. */
__attribute__((target("avx2"))) static void
apply_filters_avx2(const int16_t *window, int size, const int16_t *weights, int32_t sums[AT_ONCE]) {
    __m256i totals[2] = {0};
#pragma GCC unroll 4
    for (int i = 0; i < size; i += 2) {
        int32_t pair;
        memcpy(&pair, window + i, sizeof pair);
        for (int part = 0; part < 2; part++, weights += 16) {
            __m256i factors = _mm256_loadu_si256((const __m256i *)weights);
            __m256i products = _mm256_madd_epi16(_mm256_set1_epi32(pair), factors);
            totals[part] = _mm256_add_epi32(totals[part], products);
        }
    }
    _mm256_storeu_si256((__m256i *)sums, totals[0]);
    _mm256_storeu_si256((__m256i *)sums + 1, totals[1]);
}
#endif

network *nonet_create_network(void) {
    network *net = malloc(sizeof *net);
    if (!net) {
        return NULL;
    }
    net->apply = apply_filters;
#ifdef __x86_64__
    net->apply = __builtin_cpu_supports("avx2") ? apply_filters_avx2 : apply_filters;
#endif
    const int8_t *from = WEIGHTS;
    int16_t *to = net->weights;
    for (int index = 0; index < LAYER_COUNT; index++) {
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

static void run_layer(const layer *shape, filter_step *apply, const int16_t *weights,
                      const float (*filters)[2], float least, const int16_t *input,
                      int16_t *output) {
    int size = window_size(shape);
    int side = output_side(shape);
    int16_t window[MAX_WINDOW] = {0};
    for (int pixel = 0; pixel < side * side; pixel++) {
        gather_window(shape, input, pixel % side, pixel / side, window);
        for (int first = 0; first < shape->filters; first += AT_ONCE) {
            int32_t sums[AT_ONCE];
            apply(window, size, weights + first * size, sums);
            /* Kept as a loop, it is vectorised. */
#pragma GCC unroll 1
            for (int i = 0; i < AT_ONCE; i++) {
                float value = (float)sums[i] * filters[first + i][0] + ONE * filters[first + i][1];
                output[i] = (int16_t)clamp(value + 0.5f, least, INT16_MAX);
            }
            output += AT_ONCE;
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
        run_layer(shape, net->apply, weights, filters, least, activations[index % 2],
                  activations[(index + 1) % 2]);
        weights += shape->filters * window_size(shape);
        filters += shape->filters;
    }
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        output[i] = (float)activations[LAYER_COUNT % 2][i] / ONE;
    }
}
