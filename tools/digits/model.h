/* The network of scan/layers.h in floating point, with what it takes to train it. */
#ifndef NONET_TOOLS_MODEL_H
#define NONET_TOOLS_MODEL_H

#include <stdio.h>

enum { GROUP = 8 }; /* the examples that go through together, and still fit the cache */

void start_model(void);

/* Takes GROUP patches and returns OUTPUT_COUNT values for each. */
const float *forward(const float *patches);

/* Adds the last group's gradient, given that of the loss by each output. */
void backward(const float *output_gradient);

/* Takes a step along the gradients added since the last. `progress` runs from 0 to 1. */
void update(float progress);

/* Writes the quantised weights as C. */
void write_weights(FILE *file);

#endif
