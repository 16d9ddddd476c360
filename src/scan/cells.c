#include "scan/cells.h"

enum { CELLS_TO_TURN = 16 };

/* A cell that is less certain than this gets a second look. */
#define CLEAR 6.0f

static point patch_point(const eye *reader, const mesh *grid, int cell, point pixel) {
    point at = times(pixel, 1.0f / PATCH_SIDE);
    float span = PATCH_SPAN / reader->zoom;
    return nonet_point_in_cell(grid, cell, 0.5f + (at.x - 0.5f) * span,
                               0.5f + (at.y - 0.5f) * span);
}

/* Each pixel is the mean of four samples. `shift` is in pixels. */
static void cut_patch(const eye *reader, const mesh *grid, int cell, point shift, patch *cut) {
    point diagonal = minus(patch_point(reader, grid, cell, (point){0, 0}),
                           patch_point(reader, grid, cell, (point){1, 1}));
    const image *level = nonet_level_for(reader->images, length(diagonal), 1.7f);
    for (int y = 0; y < PATCH_SIDE; y++) {
        float sums[2 * PATCH_SIDE] = {0};
        for (int half = 0; half < 2; half++) {
            point pixel = plus(shift, (point){0.25f, (float)y + 0.25f + 0.5f * (float)half});
            point start = patch_point(reader, grid, cell, pixel);
            point end = patch_point(reader, grid, cell, plus(pixel, (point){PATCH_SIDE, 0}));
            nonet_add_samples(level, start, times(minus(end, start), 0.5f / PATCH_SIDE),
                              2 * PATCH_SIDE, sums);
        }
        for (int x = 0; x < PATCH_SIDE; x++) {
            cut->grey[y * PATCH_SIDE + x] = (sums[2 * x] + sums[2 * x + 1]) / 4;
        }
    }
    nonet_measure_patch(cut);
}

static void look(const eye *reader, const patch *cut, float output[OUTPUT_COUNT]) {
    float ink[PATCH_AREA];
    nonet_normalise_patch(cut, reader->usual_contrast, ink);
    nonet_run_network(reader->net, ink, output);
}

static void look_at_all(eye *reader, const mesh *grid, float outputs[CELLS][OUTPUT_COUNT]) {
    float contrasts[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        cut_patch(reader, grid, cell, (point){0, 0}, &reader->patches[cell]);
        contrasts[cell] = magnitude(reader->patches[cell].contrast);
    }
    reader->usual_contrast = nonet_ranked(contrasts, CELLS, CELLS - FEWEST_GIVENS + 3);
    for (int cell = 0; cell < CELLS; cell++) {
        look(reader, &reader->patches[cell], outputs[cell]);
    }
}

/* The median height of the digits in cells, or 0 when there are none. */
static float usual_height(const eye *reader, float outputs[CELLS][OUTPUT_COUNT]) {
    float heights[CELLS];
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (outputs[cell][OUTPUT_FILLED] > 0) {
            heights[count++] = outputs[cell][OUTPUT_HEIGHT] / HEIGHT_SCALE / reader->zoom;
        }
    }
    return count ? nonet_ranked(heights, count, count / 2) : 0;
}

/* The quarter turns after which some of the digits look most upright. */
static int turns_to_upright(const eye *reader, const mesh *grid,
                            float outputs[CELLS][OUTPUT_COUNT]) {
    float votes[4] = {0};
    int voters = 0;
    for (int i = 0; i < CELLS && voters < CELLS_TO_TURN; i++) {
        int cell = i * 31 % CELLS; /* from all over the grid */
        if (outputs[cell][OUTPUT_FILLED] < 1 || grid->is_hidden[cell]) {
            continue;
        }
        voters++;
        votes[0] += clamp(outputs[cell][OUTPUT_UPRIGHT], -5, 5);
        patch turned = reader->patches[cell];
        for (int turns = 1; turns < 4; turns++) {
            patch before = turned;
            for (int at = 0; at < PATCH_AREA; at++) {
                turned.grey[at] =
                    before.grey[(PATCH_SIDE - 1 - at % PATCH_SIDE) * PATCH_SIDE + at / PATCH_SIDE];
            }
            float output[OUTPUT_COUNT];
            look(reader, &turned, output);
            votes[turns] += clamp(output[OUTPUT_UPRIGHT], -5, 5);
        }
    }
    int best = 0;
    for (int turns = 1; turns < 4; turns++) {
        best = votes[turns] > votes[best] ? turns : best;
    }
    return best;
}

static void interpret(const eye *reader, const float output[OUTPUT_COUNT], sight *seen) {
    int best = 0;
    for (int i = 1; i < 9; i++) {
        best = output[i] > output[best] ? i : best;
    }
    float filled = output[OUTPUT_FILLED];
    seen->digit = filled > 0 ? best + 1 : 0;
    seen->cost[0] = greater(filled, 0);
    for (int i = 0; i < 9; i++) {
        seen->cost[i + 1] = output[best] - output[i] + greater(-filled, 0);
    }
    seen->handwritten = output[OUTPUT_HANDWRITTEN];
    seen->height = output[OUTPUT_HEIGHT] / HEIGHT_SCALE / reader->zoom;
}

/* Averages `output` with those of four patches a little to each side. */
static void look_again(const eye *reader, const mesh *grid, int cell, float output[OUTPUT_COUNT]) {
    static const point SHIFTS[4] = {{1.2f, 0.5f}, {-0.5f, 1.2f}, {-1.2f, -0.5f}, {0.5f, -1.2f}};
    for (int i = 0; i < 4; i++) {
        patch cut;
        float another[OUTPUT_COUNT];
        cut_patch(reader, grid, cell, SHIFTS[i], &cut);
        look(reader, &cut, another);
        for (int k = 0; k < OUTPUT_COUNT; k++) {
            output[k] += (another[k] - output[k]) / (float)(i + 2);
        }
    }
}

/* The colour at the heart of the strokes, and their width: twice their area over their outline. */
static void measure_ink(const eye *reader, const mesh *grid, int cell, sight *seen) {
    const patch *cut = &reader->patches[cell];
    float ink[PATCH_AREA];
    nonet_normalise_patch(cut, 0, ink);
    float area = 0;
    float outline = 1e-3f;
    float weights = 1e-3f;
    for (int y = PATCH_MARGIN; y < PATCH_SIDE - PATCH_MARGIN; y++) {
        for (int x = PATCH_MARGIN; x < PATCH_SIDE - PATCH_MARGIN; x++) {
            const float *at = &ink[y * PATCH_SIDE + x];
            area += greater(*at, 0);
            outline += length((point){at[1] - *at, at[PATCH_SIDE] - *at});
            if (*at > 0.75f) {
                int colour[3];
                point pixel = {(float)x + 0.5f, (float)y + 0.5f};
                nonet_colour_at(&reader->images->picture, patch_point(reader, grid, cell, pixel),
                                colour);
                for (int i = 0; i < 3; i++) {
                    seen->ink[i] += (*at - 0.75f) * (float)colour[i];
                }
                weights += *at - 0.75f;
            }
        }
    }
    for (int i = 0; i < 3; i++) {
        seen->ink[i] /= weights;
    }
    seen->stroke = 2 * area / outline;
}

/* A lone pencil mark in the middle of a cell is told from a digit only by the size of the others.
 */
static void drop_small_digit(sight *seen, float usual) {
    float limit = seen->handwritten > 0 ? lesser(0.62f * usual, 0.34f) : 0.74f * usual;
    float filled = 40 * (seen->height / limit - 1);
    if (!seen->digit || filled >= seen->cost[0]) {
        return;
    }
    seen->cost[0] = greater(filled, 0);
    for (int digit = 1; digit <= 9; digit++) {
        seen->cost[digit] += greater(-filled, 0);
    }
    seen->digit = filled > 0 ? seen->digit : 0;
}

void nonet_see_cells(eye *reader, mesh *grid, sight sights[CELLS]) {
    float outputs[CELLS][OUTPUT_COUNT];
    reader->zoom = 1;
    look_at_all(reader, grid, outputs);
    float height = usual_height(reader, outputs);
    if (height > 0 && height < 0.37f) {
        reader->zoom = lesser(0.48f / height, 1.9f);
        look_at_all(reader, grid, outputs);
    }
    int turns = turns_to_upright(reader, grid, outputs);
    for (int i = 0; i < turns; i++) {
        nonet_turn_mesh(grid);
    }
    if (turns) {
        look_at_all(reader, grid, outputs);
    }

    /* Handwriting is often larger than the print, which is no reason to doubt that. */
    float heights[CELLS];
    int printed = 0;
    int second_looks = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        sight *seen = &sights[cell];
        *seen = (sight){.paper = reader->patches[cell].paper,
                        .contrast = reader->patches[cell].contrast};
        interpret(reader, outputs[cell], seen);
        if (certainty(seen) < CLEAR && second_looks++ < 30) {
            look_again(reader, grid, cell, outputs[cell]);
            interpret(reader, outputs[cell], seen);
        }
        measure_ink(reader, grid, cell, seen);
        if (seen->digit && seen->handwritten < 0) {
            heights[printed++] = seen->height;
        }
    }
    height = printed > FEWEST_GIVENS / 2 ? nonet_ranked(heights, printed, printed / 2) : height;
    for (int cell = 0; cell < CELLS && height > 0; cell++) {
        drop_small_digit(&sights[cell], height);
    }
}
