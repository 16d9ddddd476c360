#include "model.h"

#include "chance.h"
#include "matrix.h"
#include "scan/layers.h"
#include "scan/numbers.h"

#include <math.h>

/* Weights are whole numbers up to LEVELS, times a scale for each filter. Few levels compress well,
 * and the end of training sees the rounded weights, so it makes up for them. */
enum { LEVELS = 23 };
#define ROUNDING_STARTS 0.75f

enum { MAX_OUTPUTS = GROUP * 16 * 16 * 16, MAX_WINDOWS = GROUP * 8 * 8 * 288 };

typedef struct parameters {
    float value[MAX_WEIGHTS], gradient[MAX_WEIGHTS], momentum[MAX_WEIGHTS], variance[MAX_WEIGHTS];
} parameters;

typedef struct layer_state {
    parameters weights, biases;                    /* weights have a column for each filter */
    float used[MAX_WEIGHTS], flipped[MAX_WEIGHTS]; /* perhaps rounded; and their transpose */
    float windows[MAX_WINDOWS];                    /* a row of inputs for each output pixel */
    float output[MAX_OUTPUTS], output_gradient[MAX_OUTPUTS];
} layer_state;

static layer_state states[LAYER_COUNT];
static int updates;

static int pixel_count(const layer *shape) {
    return GROUP * output_side(shape) * output_side(shape);
}

static float scale_of(int index, int filter) {
    float largest = 1e-9f;
    for (int i = 0; i < window_size(&LAYERS[index]); i++) {
        largest = greater(largest,
                          fabsf(states[index].weights.value[i * LAYERS[index].filters + filter]));
    }
    return largest / (index == 0 || index == LAYER_COUNT - 1 ? 127 : LEVELS);
}

static void publish_weights(int index, bool rounded) {
    layer_state *state = &states[index];
    int size = window_size(&LAYERS[index]);
    int filters = LAYERS[index].filters;
    for (int filter = 0; filter < filters; filter++) {
        float scale = scale_of(index, filter);
        for (int i = 0; i < size; i++) {
            float weight = state->weights.value[i * filters + filter];
            weight = rounded ? rintf(weight / scale) * scale : weight;
            state->used[i * filters + filter] = state->flipped[filter * size + i] = weight;
        }
    }
}

void start_model(void) {
    for (int index = 0; index < LAYER_COUNT; index++) {
        int size = window_size(&LAYERS[index]);
        for (int i = 0; i < size * LAYERS[index].filters; i++) {
            states[index].weights.value[i] = normal(sqrtf(2.0f / (float)size));
        }
        publish_weights(index, false);
    }
}

/* Adds each window's part of `pixels` to its row of `windows`, or the other way round. */
static void exchange(const layer *shape, float *pixels, float *windows, bool to_windows) {
    int side = shape->side;
    int steps = output_side(shape);
    int row_size = shape->kernel * shape->channels;
    for (int example = 0; example < GROUP; example++, pixels += side * side * shape->channels) {
        for (int y = 0; y < steps; y++) {
            for (int x = 0; x < steps; x++) {
                int left = x * shape->stride - shape->padding;
                int top = y * shape->stride - shape->padding;
                int first = left < 0 ? -left : 0;
                int size = ((int)lesser((float)shape->kernel, (float)(side - left)) - first) *
                           shape->channels;
                for (int row = top; row < top + shape->kernel; row++, windows += row_size) {
                    if (row < 0 || row >= side) {
                        continue;
                    }
                    float *restrict in_picture =
                        pixels + (row * side + left + first) * shape->channels;
                    float *restrict in_window = windows + first * shape->channels;
                    for (int i = 0; i < size && !to_windows; i++) {
                        in_picture[i] += in_window[i];
                    }
                    if (to_windows) {
                        memcpy(in_window, in_picture, size * sizeof *pixels);
                    }
                }
            }
        }
    }
}

const float *forward(const float *patches) {
    float *input = (float *)patches;
    for (int index = 0; index < LAYER_COUNT; index++) {
        const layer *shape = &LAYERS[index];
        layer_state *state = &states[index];
        int pixels = pixel_count(shape);
        exchange(shape, input, state->windows, true); /* the padding is never written */
        for (int pixel = 0; pixel < pixels; pixel++) {
            memcpy(state->output + pixel * shape->filters, state->biases.value,
                   shape->filters * sizeof(float));
        }
        multiply_add(state->output, rows_of(state->windows, window_size(shape)), state->used,
                     pixels, window_size(shape), shape->filters);
        float least = index < LAYER_COUNT - 1 ? 0 : -1e9f;
        for (int i = 0; i < pixels * shape->filters; i++) {
            state->output[i] = greater(state->output[i], least);
        }
        input = state->output;
    }
    return input;
}

void backward(const float *output_gradient) {
    static float window_gradient[MAX_WINDOWS];
    memcpy(states[LAYER_COUNT - 1].output_gradient, output_gradient,
           sizeof(float) * GROUP * OUTPUT_COUNT);
    for (int index = LAYER_COUNT - 1; index >= 0; index--) {
        const layer *shape = &LAYERS[index];
        layer_state *state = &states[index];
        int pixels = pixel_count(shape);
        int size = window_size(shape);
        float *gradient = state->output_gradient;
        if (index < LAYER_COUNT - 1) {
            for (int i = 0; i < pixels * shape->filters; i++) {
                gradient[i] = state->output[i] > 0 ? gradient[i] : 0;
            }
        }
        for (int pixel = 0; pixel < pixels; pixel++) {
            for (int filter = 0; filter < shape->filters; filter++) {
                state->biases.gradient[filter] += gradient[pixel * shape->filters + filter];
            }
        }
        multiply_add(state->weights.gradient, transposed(state->windows, size), gradient, size,
                     pixels, shape->filters);
        if (index > 0) {
            float *before = states[index - 1].output_gradient;
            memset(window_gradient, 0, sizeof(float) * pixels * size);
            memset(before, 0, sizeof(float) * GROUP * shape->side * shape->side * shape->channels);
            multiply_add(window_gradient, rows_of(gradient, shape->filters), state->flipped, pixels,
                         shape->filters, size);
            exchange(shape, before, window_gradient, false);
        }
    }
}

static void step_adam(parameters *set, int count, float rate) {
    float settled = 1 - powf(0.99f, (float)updates);
    for (int i = 0; i < count; i++) {
        float gradient = set->gradient[i];
        set->momentum[i] += 0.1f * (gradient - set->momentum[i]);
        set->variance[i] += 0.01f * (gradient * gradient - set->variance[i]);
        set->value[i] -= rate * set->momentum[i] / (sqrtf(set->variance[i] / settled) + 1e-8f);
        set->gradient[i] = 0;
    }
}

/* Muon: momentum, made orthogonal, so that rare directions learn as fast as common ones. */
static void step_muon(parameters *set, int rows, int columns, float rate) {
    for (int i = 0; i < rows * columns; i++) {
        set->momentum[i] = 0.93f * set->momentum[i] + set->gradient[i];
        set->gradient[i] += 0.93f * set->momentum[i];
    }
    orthogonalise(set->gradient, rows, columns);
    for (int i = 0; i < rows * columns; i++) {
        set->value[i] -= rate * (set->gradient[i] + 0.02f * set->value[i]);
        set->gradient[i] = 0;
    }
}

void update(float progress) {
    updates++;
    float rate = lesser((float)updates / 50, 1 - progress);
    for (int index = 0; index < LAYER_COUNT; index++) {
        int size = window_size(&LAYERS[index]);
        int filters = LAYERS[index].filters;
        if (index == 0 || index == LAYER_COUNT - 1) {
            step_adam(&states[index].weights, size * filters, 0.003f * rate);
        } else {
            step_muon(&states[index].weights, size, filters, 0.016f * rate);
        }
        step_adam(&states[index].biases, filters, 0.003f * rate);
        publish_weights(index, progress >= ROUNDING_STARTS);
    }
}

void write_weights(FILE *file) {
    fputs("/* Written by tools/train-digits. For each layer and filter: its scale and bias. */\n"
          "static const float FILTERS[][2] = {\n",
          file);
    for (int index = 0; index < LAYER_COUNT; index++) {
        for (int filter = 0; filter < LAYERS[index].filters; filter++) {
            fprintf(file, "{%.5ef, %.5ef},\n", scale_of(index, filter),
                    states[index].biases.value[filter]);
        }
    }
    fputs("};\n\n/* And its weights, by row, column and channel. */\nstatic const int8_t WEIGHTS[] "
          "= {\n",
          file);
    for (int index = 0; index < LAYER_COUNT; index++) {
        int filters = LAYERS[index].filters;
        for (int filter = 0; filter < filters; filter++) {
            float scale = scale_of(index, filter);
            for (int i = 0; i < window_size(&LAYERS[index]); i++) {
                fprintf(file, "%ld,",
                        lrintf(states[index].weights.value[i * filters + filter] / scale));
            }
            fputc('\n', file);
        }
    }
    fputs("};\n", file);
}
