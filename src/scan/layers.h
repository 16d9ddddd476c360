/* The shape of the network that reads a cell. The trainer shares this. */
#ifndef NONET_SCAN_LAYERS_H
#define NONET_SCAN_LAYERS_H

/* A convolution over a square of pixels, each with its channels side by side. Every layer but the
 * last is followed by max(0, x). */
typedef struct layer {
    int side, channels; /* of its input */
    int kernel, stride, padding;
    int filters;
} layer;

enum { LAYER_COUNT = 7 };

static const layer LAYERS[LAYER_COUNT] = {
    {.side = 32, .channels = 1, .kernel = 4, .stride = 2, .padding = 1, .filters = 16},
    {.side = 16, .channels = 16, .kernel = 3, .stride = 2, .padding = 1, .filters = 32},
    {.side = 8, .channels = 32, .kernel = 3, .stride = 1, .padding = 1, .filters = 32},
    {.side = 8, .channels = 32, .kernel = 3, .stride = 2, .padding = 1, .filters = 32},
    {.side = 4, .channels = 32, .kernel = 3, .stride = 1, .padding = 1, .filters = 32},
    {.side = 4, .channels = 32, .kernel = 3, .stride = 1, .padding = 0, .filters = 48},
    {.side = 2, .channels = 48, .kernel = 2, .stride = 1, .padding = 0, .filters = 16},
};

static inline int output_side(const layer *shape) {
    return (shape->side + 2 * shape->padding - shape->kernel) / shape->stride + 1;
}

/* The inputs that one filter sees. */
static inline int window_size(const layer *shape) {
    return shape->kernel * shape->kernel * shape->channels;
}

/* The last layer's filters. The first nine are logits of the digits, given that there is one. */
enum {
    OUTPUT_FILLED = 9,  /* log odds that the cell has a large digit, whichever way up */
    OUTPUT_UPRIGHT,     /* that the digit is the right way up */
    OUTPUT_HANDWRITTEN, /* that it was written with a pen */
    OUTPUT_HEIGHT,      /* its height in cells, times HEIGHT_SCALE */
    OUTPUT_COUNT = 16,
    HEIGHT_SCALE = 8,
};

#endif
