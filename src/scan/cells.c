#include "scan/cells.h"

enum { CELLS_TO_TURN = 24 };

/* A cell that is less certain than this gets a second look. */
#define CERTAIN 4.5f

/* The log odds that a cell with next to no contrast is empty. */
#define BLANK 12.0f

static point patch_point(const cell_reader *reader, const mesh *grid, int cell, point pixel) {
    point at = times(pixel, 1.0f / PATCH_SIDE);
    float span = PATCH_SPAN / reader->zoom;
    return nonet_point_in_cell(grid, cell, 0.5f + (at.x - 0.5f) * span,
                               0.5f + (at.y - 0.5f) * span);
}

/* Each pixel is the mean of four samples. `shift` is in pixels. */
static void cut_patch(const cell_reader *reader, const mesh *grid, int cell, point shift,
                      patch *cut) {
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
    if (reader->has_tall_digits) {
        nonet_measure_bold_patch(cut, reader->has_light_ink);
    } else {
        nonet_measure_patch(cut);
    }
}

static void classify(cell_reader *reader, const patch *cut, float output[OUTPUT_COUNT]) {
    if (magnitude(cut->contrast) < 0.07f * reader->usual_contrast) {
        memset(output, 0, OUTPUT_COUNT * sizeof *output);
        output[OUTPUT_FILLED] = -BLANK;
        return;
    }
    float ink[PATCH_AREA];
    nonet_normalise_patch(cut, reader->usual_contrast, ink);
    nonet_run_network(reader->net, ink, output);
    reader->network_runs++;
}

/* With `keeps_empty`, the outputs of the cells that are plainly empty stand. */
static void classify_all(cell_reader *reader, const mesh *grid, bool keeps_empty,
                         float outputs[CELLS][OUTPUT_COUNT]) {
    float contrasts[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        cut_patch(reader, grid, cell, (point){0, 0}, &reader->patches[cell]);
        contrasts[cell] = magnitude(reader->patches[cell].contrast);
    }
    reader->usual_contrast = nonet_ranked(contrasts, CELLS, CELLS - FEWEST_GIVENS + 3);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!keeps_empty || outputs[cell][OUTPUT_FILLED] > -7) {
            classify(reader, &reader->patches[cell], outputs[cell]);
        }
    }
}

/* Ink is the rarer grey, over the whole grid if not in a cell that a bold digit fills. */
static bool has_light_ink(const cell_reader *reader) {
    float papers[CELLS];
    float balance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const patch *cut = &reader->patches[cell];
        papers[cell] = cut->paper;
        balance += cut->paper + cut->contrast / 2;
    }
    return balance > CELLS * nonet_ranked(papers, CELLS, CELLS / 2);
}

/* The median height of the digits in cells, or 0 when there are none. */
static float usual_height(const cell_reader *reader, float outputs[CELLS][OUTPUT_COUNT]) {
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
static int turns_to_upright(cell_reader *reader, float outputs[CELLS][OUTPUT_COUNT]) {
    float votes[4] = {0};
    int voters = 0;
    for (int i = 0; i < CELLS && voters < CELLS_TO_TURN; i++) {
        int cell = i * 31 % CELLS; /* from all over the grid */
        if (outputs[cell][OUTPUT_FILLED] < 1) {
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
            classify(reader, &turned, output);
            votes[turns] += clamp(output[OUTPUT_UPRIGHT], -5, 5);
        }
        float ranked[4] = {votes[0], votes[1], votes[2], votes[3]};
        if (nonet_ranked(ranked, 4, 3) - nonet_ranked(ranked, 4, 2) > 35) {
            break;
        }
    }
    int best = 0;
    for (int turns = 1; turns < 4; turns++) {
        best = votes[turns] > votes[best] ? turns : best;
    }
    return best;
}

static void interpret(const cell_reader *reader, const float output[OUTPUT_COUNT],
                      cell_reading *seen) {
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
    /* The largest digits that the network learnt were all handwritten. */
    seen->handwritten = output[OUTPUT_HANDWRITTEN] - (reader->has_tall_digits ? 3.0f : 0.0f);
    seen->height = output[OUTPUT_HEIGHT] / HEIGHT_SCALE / reader->zoom;
}

/* Averages `output` with those of four patches a little to each side. */
static void classify_again(cell_reader *reader, const mesh *grid, int cell,
                           float output[OUTPUT_COUNT]) {
    static const point SHIFTS[4] = {{1.2f, 0.5f}, {-0.5f, 1.2f}, {-1.2f, -0.5f}, {0.5f, -1.2f}};
    for (int i = 0; i < 4; i++) {
        patch cut;
        float another[OUTPUT_COUNT];
        cut_patch(reader, grid, cell, SHIFTS[i], &cut);
        classify(reader, &cut, another);
        for (int k = 0; k < OUTPUT_COUNT; k++) {
            output[k] += (another[k] - output[k]) / (float)(i + 2);
        }
    }
}

/* The colour at the heart of the strokes, and their width: twice their area over their outline. */
static void measure_ink(const cell_reader *reader, const mesh *grid, int cell, cell_reading *seen) {
    patch cut = reader->patches[cell];
    nonet_find_bare_paper(&cut);
    seen->paper = cut.paper;
    seen->contrast = cut.contrast;
    float ink[PATCH_AREA];
    nonet_normalise_patch(&cut, 0, ink);
    float area = 0;
    float outline = 1e-3f;
    float ink_weight = 1e-3f;
    float paper_weight = 1e-3f;
    for (int y = PATCH_MARGIN - 2; y <= PATCH_SIDE - PATCH_MARGIN; y++) {
        for (int x = PATCH_MARGIN - 1; x < PATCH_SIDE - PATCH_MARGIN; x++) {
            const float *at = &ink[y * PATCH_SIDE + x];
            area += greater(*at + at[1] + at[PATCH_SIDE] + at[PATCH_SIDE + 1], 0) / 4;
            outline += 0.707f * length((point){at[PATCH_SIDE + 1] - *at, at[PATCH_SIDE] - at[1]});
            float as_ink = greater(*at - 0.75f, 0);
            float as_paper = greater(0.15f - magnitude(*at), 0);
            int colour[3];
            point pixel = {(float)x + 0.5f, (float)y + 0.5f};
            nonet_colour_at(&reader->images->picture, reader->images->ground,
                            patch_point(reader, grid, cell, pixel), colour);
            for (int i = 0; i < 3; i++) {
                seen->ink[i] += as_ink * (float)colour[i];
                seen->around[i] += as_paper * (float)colour[i];
            }
            ink_weight += as_ink;
            paper_weight += as_paper;
        }
    }
    for (int i = 0; i < 3; i++) {
        seen->ink[i] /= ink_weight;
        seen->around[i] /= paper_weight;
    }
    /* Of a tall digit this saw only a part, whose width depends on the figure. */
    seen->stroke = reader->has_tall_digits ? 1 : 2 * area / outline;
}

/* Only the size of the other digits tells a lone pencil mark in the middle from a digit. */
static void drop_if_below(cell_reading *seen, float limit) {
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

/* The network sees one cell, so it suspects any small digit of being a pencil mark. One that is as
 * tall and as strong as the rest is not, unless it was in real doubt. */
static void confirm_if_usual(const cell_reader *reader, cell_reading *seen, float usual_height) {
    if (seen->digit && seen->handwritten < 0 && seen->cost[0] > UNSURE + 1 &&
        magnitude(seen->height / usual_height - 1) < 0.1f &&
        magnitude(seen->contrast) > 0.7f * reader->usual_contrast) {
        seen->cost[0] += 3;
    }
}

/* Apps put the mark 5 where a digit would be, and some draw it nearly as large. */
static void drop_small_digits(const cell_reader *reader, cell_reading readings[CELLS]) {
    float heights[CELLS];
    int printed = 0;
    int marked = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const cell_reading *seen = &readings[cell];
        if (seen->digit && seen->digit != 5 && seen->handwritten < 0) {
            heights[printed++] = seen->height;
        }
        marked += !seen->digit && magnitude(seen->contrast) > 0.25f * reader->usual_contrast;
    }
    if (printed < FEWEST_GIVENS / 2) {
        return;
    }
    float usual = nonet_ranked(heights, printed, printed / 2);
    float least = nonet_ranked(heights, printed, 1);
    for (int cell = 0; cell < CELLS; cell++) {
        cell_reading *seen = &readings[cell];
        if (reader->zoom > 1 && (seen->digit != 5 || !marked)) {
            confirm_if_usual(reader, seen, usual);
        }
        float limit = 0.72f * usual;
        if (seen->handwritten > 0) {
            limit = lesser(limit, 0.33f);
        } else if (seen->digit == 5 && marked >= 3 && reader->zoom > 1) {
            limit = greater(limit, 0.92f * least);
        }
        drop_if_below(seen, limit);
    }
}

void nonet_read_mesh(cell_reader *reader, mesh *grid, cell_reading readings[CELLS]) {
    float outputs[CELLS][OUTPUT_COUNT];
    reader->zoom = 1;
    reader->has_tall_digits = false;
    classify_all(reader, grid, false, outputs);
    reader->has_light_ink = has_light_ink(reader);
    float height = usual_height(reader, outputs);
    if (height > 0 && height < 0.37f) {
        reader->zoom = lesser(0.48f / height, 1.9f);
        classify_all(reader, grid, false, outputs);
    } else if (height > TALL) {
        reader->has_tall_digits = true;
        reader->zoom = 0.92f;
        classify_all(reader, grid, false, outputs);
    }
    int turns = turns_to_upright(reader, outputs);
    for (int i = 0; i < turns; i++) {
        float before[CELLS][OUTPUT_COUNT];
        memcpy(before, outputs, sizeof before);
        for (int cell = 0; cell < CELLS; cell++) {
            memcpy(outputs[cell], before[(8 - column_of(cell)) * 9 + row_of(cell)], sizeof *before);
        }
        nonet_turn_mesh(grid);
    }
    if (turns) {
        classify_all(reader, grid, true, outputs);
    }

    int second_looks = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        cell_reading *seen = &readings[cell];
        *seen = (cell_reading){.paper = reader->patches[cell].paper,
                               .contrast = reader->patches[cell].contrast};
        interpret(reader, outputs[cell], seen);
        if (certainty(seen) < CERTAIN && second_looks++ < 20) {
            classify_again(reader, grid, cell, outputs[cell]);
            interpret(reader, outputs[cell], seen);
        }
        if (seen->digit) {
            measure_ink(reader, grid, cell, seen);
        }
    }
    drop_small_digits(reader, readings);
}

/* Levels all that is no stronger than `depth` on the patch's barest paper. */
static void erase_pale_ink(const cell_reader *reader, float depth, patch *cut) {
    patch sorted = *cut;
    float sign = reader->has_light_ink ? 1 : -1;
    float paper = nonet_ranked(sorted.grey, PATCH_AREA, (sign > 0 ? 1 : 9) * PATCH_AREA / 10);
    float level = clamp(paper + sign * depth * room_for_ink(reader, paper), 0, 255);
    for (int at = 0; at < PATCH_AREA; at++) {
        cut->grey[at] = sign > 0 ? greater(cut->grey[at], level) : lesser(cut->grey[at], level);
    }
    nonet_measure_patch(cut);
}

void nonet_read_under_lines(cell_reader *reader, const mesh *grid, const bool is_crossed[CELLS],
                            float line_strength, cell_reading readings[CELLS]) {
    float heights[CELLS];
    float strengths[CELLS];
    int printed = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const cell_reading *seen = &readings[cell];
        if (seen->digit && seen->handwritten < 0 && certainty(seen) > CERTAIN) {
            heights[printed] = seen->height;
            strengths[printed++] = magnitude(seen->contrast) / room_for_ink(reader, seen->paper);
        }
    }
    float height = printed ? nonet_ranked(heights, printed, printed / 2) : 0.5f;
    float strength = printed ? nonet_ranked(strengths, printed, printed * 2 / 3) : 1;
    float depth = lesser(1.25f * line_strength, 0.6f * strength);
    for (int cell = 0; cell < CELLS; cell++) {
        cell_reading *seen = &readings[cell];
        float room = room_for_ink(reader, seen->paper);
        bool is_plain = seen->digit && certainty(seen) > CERTAIN &&
                        magnitude(seen->height / height - 1) < 0.1f &&
                        magnitude(seen->contrast) > depth * room;
        if (!is_crossed[cell] || is_plain) {
            continue;
        }
        patch cut = reader->patches[cell];
        erase_pale_ink(reader, depth, &cut);
        float output[OUTPUT_COUNT] = {[OUTPUT_FILLED] = -BLANK};
        if (magnitude(cut.contrast) > 0.45f * (strength - depth) * room) {
            classify(reader, &cut, output);
        }
        *seen = (cell_reading){.paper = seen->paper, .contrast = seen->contrast};
        interpret(reader, output, seen);
        if (seen->digit && magnitude(seen->height / height - 1) > 0.2f) {
            output[OUTPUT_FILLED] = -1; /* doubtful */
            interpret(reader, output, seen);
        }
        if (seen->digit) {
            measure_ink(reader, grid, cell, seen);
        }
    }
}
