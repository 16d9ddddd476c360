#include "scan/markings.h"

#include <stdlib.h>

/* Distances are in cells. A profile across a side has a sample every STEP, to REACH on each side of
 * its middle one, and a side has ALONG profiles. */
#define STEP 0.02f
#define RIM 0.39f /* from the middle of a cell: beyond most digits, and short of the lines */
enum { REACH = 12, PROFILE = 2 * REACH + 1, ALONG = 9 };

typedef struct view {
    const cell_reader *reader;
    const image *level;
    const mesh *grid;
    const cell_reading *readings;
    float faint; /* the least difference in grey that is a mark */
    float ink;   /* -1 if lines are darker than the paper, and 1 if lighter */
} view;

static bool touches(int cell, int other) {
    return abs(row_of(cell) - row_of(other)) <= 1 && abs(column_of(cell) - column_of(other)) <= 1;
}

/* Samples the grey from a point of a cell, which is given from the cell's middle. */
static void sample(const view *at, int cell, point from, point step, int count, float *grey) {
    point start = nonet_point_in_cell(at->grid, cell, 0.5f + from.x, 0.5f + from.y);
    point next =
        nonet_point_in_cell(at->grid, cell, 0.5f + from.x + step.x, 0.5f + from.y + step.y);
    memset(grey, 0, (size_t)count * sizeof *grey);
    nonet_add_samples(at->level, start, minus(next, start), count, grey);
}

static float grey_at(const view *at, int cell, point place) {
    float grey;
    sample(at, cell, place, (point){0, 0}, 1, &grey);
    return grey;
}

/* The contrast of any stroke at the point `distance` from a cell's middle on the way to a
 * neighbour. It is compared with points on both sides that are as far from the grid's lines. */
static float stroke_at(const view *at, int cell, point way, float distance) {
    point middle = times(way, distance);
    point side = {way.y, -way.x};
    bool is_diagonal = way.x != 0 && way.y != 0;
    float flanks[2];
    for (int i = 0; i < 2; i++) {
        point off = is_diagonal ? (point){i ? -0.36f * way.x : 0, i ? 0 : -0.36f * way.y}
                                : times(side, i ? 0.3f : -0.3f);
        flanks[i] = grey_at(at, cell, plus(middle, off));
    }
    float grey[7];
    point step = times(side, is_diagonal ? 0.013f : 0.018f);
    sample(at, cell, minus(middle, times(step, 3)), step, 7, grey);
    float most = 0;
    for (int i = 0; i < 7; i++) {
        most =
            greater(most, lesser(at->ink * (grey[i] - flanks[0]), at->ink * (grey[i] - flanks[1])));
    }
    return most;
}

/* Whether a stroke goes on from the rim of a cell to its middle, where no clear digit explains it.
 */
static bool stroke_goes_in(const view *at, int cell, point way) {
    bool goes = !at->readings[cell].digit || certainty(&at->readings[cell]) < 5;
    for (int i = 1; i < 5 && goes; i++) {
        goes = stroke_at(at, cell, way, RIM - 0.06f * (float)i) > at->faint;
    }
    return goes;
}

/* Finds the strokes from the middle of a cell into a neighbour. */
static void find_lines(const view *at, markings *found) {
    static const int8_t WAYS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    float strengths[4 * CELLS];
    int count = 0;
    int on_diagonal[4] = {0};
    for (int i = 0; i < 4 * CELLS; i++) {
        int cell = i / 4;
        int row = row_of(cell);
        int column = column_of(cell);
        const int8_t *steps = WAYS[i % 4];
        int other = cell + steps[0] + 9 * steps[1];
        if (column + steps[0] < 0 || column + steps[0] > 8 || other >= CELLS) {
            continue;
        }
        point way = {steps[0], steps[1]};
        point back = times(way, -1);
        float contrast = stroke_at(at, cell, way, RIM);
        if (contrast > at->faint && stroke_at(at, other, back, RIM) > at->faint &&
            (stroke_goes_in(at, cell, way) || stroke_goes_in(at, other, back))) {
            strengths[count++] = contrast / room_for_ink(at->reader, at->readings[cell].paper);
            on_diagonal[i % 4] +=
                (i % 4 == 2 && row == column) || (i % 4 == 3 && row + column == 8);
            for (int near = 0; near < CELLS; near++) {
                found->is_crossed[near] |= touches(cell, near) || touches(near, other);
            }
        }
    }
    if (count >= 2) {
        found->kind = NONET_MARKING_LINES;
        found->is_sure = on_diagonal[2] >= 4 || on_diagonal[3] >= 4;
        found->line_strength = nonet_ranked(strengths, count, count * 3 / 4);
    }
}

/* Counts the cells with ink in one corner alone, where a cage has its sum. */
static int count_sums(const view *at) {
    float counts[4] = {0};
    for (int i = 0; i < 4 * CELLS; i++) {
        point way = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        float grey[6];
        sample(at, i / 4, (point){0.37f * way.x, 0.32f * way.y}, (point){-0.025f * way.x, 0}, 6,
               grey);
        float most = 0;
        for (int k = 0; k < 6; k++) {
            most = greater(most, at->ink * (grey[k] - at->readings[i / 4].paper));
        }
        counts[i % 4] += most > 3 * at->faint;
    }
    return (int)(nonet_ranked(counts, 4, 3) - 2 * nonet_ranked(counts, 4, 2));
}

/* What lies on and beside the line between two cells. */
typedef struct side {
    float weight;  /* the line's ink */
    int outlines;  /* beside it: 0, 1 or 2 */
    bool has_sign; /* on its middle */
} side;

static float mean_of(float profiles[ALONG][PROFILE], int first, int count, int offset) {
    float sum = 0;
    for (int i = first; i < first + count; i++) {
        sum += profiles[i][offset];
    }
    return sum / (float)count;
}

/* Whether a thin line, dashed or not, runs beside the side for all its length. `way` is 1 or -1. */
static bool has_outline(const view *at, float profiles[ALONG][PROFILE], int way) {
    for (int distance = 3; distance <= 8; distance++) {
        int offset = REACH + way * distance;
        int thirds = 0;
        for (int first = 0; first < ALONG; first += ALONG / 3) {
            float ink = mean_of(profiles, first, ALONG / 3, offset);
            float outer = lesser(mean_of(profiles, first, ALONG / 3, offset - way),
                                 mean_of(profiles, first, ALONG / 3, offset - 2 * way));
            float inner = mean_of(profiles, first, ALONG / 3, offset + 3 * way);
            thirds += ink - outer > at->faint / 2 && ink - inner > at->faint;
        }
        if (thirds == 3) {
            return true;
        }
    }
    return false;
}

/* Whether the middle of a side has ink on both banks that its ends lack, and that stops there. */
static bool has_sign(const view *at, float profiles[ALONG][PROFILE]) {
    bool has = true;
    for (int way = -1; way <= 1; way += 2) {
        float near = 0;
        float far = 0;
        for (int distance = 3; distance <= REACH; distance++) {
            int offset = REACH + way * distance;
            float ends = greater(profiles[0][offset], profiles[ALONG - 1][offset]);
            float *most = distance < 8 ? &near : &far;
            for (int i = 2; i < ALONG - 2 && (distance < 8 || distance > 9); i++) {
                *most = greater(*most, profiles[i][offset] - ends);
            }
        }
        has &= near > 3 * at->faint && far < near / 3;
    }
    return has;
}

/* The side below a cell, or for axis 1 the one to its right. */
static side measure_side(const view *at, int axis, int cell) {
    float profiles[ALONG][PROFILE]; /* of ink */
    for (int i = 0; i < ALONG; i++) {
        float along = 0.061f * ((float)i - (ALONG - 1) / 2.0f);
        float across = 0.5f - REACH * STEP;
        sample(at, cell, axis ? (point){across, along} : (point){along, across},
               axis ? (point){STEP, 0} : (point){0, STEP}, PROFILE, profiles[i]);
        for (int offset = 0; offset < PROFILE; offset++) {
            profiles[i][offset] *= at->ink;
        }
    }
    const cell_reading *banks[2] = {&at->readings[cell], &at->readings[cell + (axis ? 1 : 9)]};
    side found = {.has_sign = has_sign(at, profiles)};
    for (int i = 0; i < 2; i++) {
        bool is_filled = banks[i]->digit && at->reader->has_tall_digits;
        found.outlines += !is_filled && has_outline(at, profiles, 2 * i - 1);
        found.has_sign &= !is_filled;
    }
    float means[PROFILE];
    float papers[2] = {1e9f, 1e9f};
    for (int offset = 0; offset < PROFILE; offset++) {
        means[offset] = mean_of(profiles, 0, ALONG, offset);
        papers[offset > REACH] = lesser(papers[offset > REACH], means[offset]);
    }
    for (int offset = REACH - 5; offset <= REACH + 5; offset++) {
        float paper = papers[offset > REACH];
        found.weight += (means[offset] - paper) / room_for_ink(at->reader, at->ink * paper);
    }
    return found;
}

/* Bold lines that close on themselves, and do not follow the boxes. `sides` is [axis][cell]. */
static bool has_odd_regions(side sides[2][CELLS]) {
    enum { INNER_SIDES = 144 };
    float weights[INNER_SIDES];
    int count = 0;
    for (int i = 0; i < 2 * CELLS; i++) {
        if ((i < CELLS ? row_of(i) : column_of(i - CELLS)) < 8) {
            weights[count++] = sides[i / CELLS][i % CELLS].weight;
        }
    }
    float thin = nonet_ranked(weights, count, count / 5);
    float bold = nonet_ranked(weights, count, count * 5 / 6);
    float limit = (thin + bold) / 2;
    int middling = 0;
    for (int i = 0; i < count; i++) {
        middling += magnitude(weights[i] - limit) < (bold - thin) / 6;
    }
    int turns = 0;
    int loose_ends = 0;
    for (int node = 0; node < 64; node++) {
        int cell = node / 8 * 9 + node % 8; /* above the node and to its left */
        int across = (sides[0][cell].weight > limit) + (sides[0][cell + 1].weight > limit);
        int down = (sides[1][cell].weight > limit) + (sides[1][cell + 9].weight > limit);
        turns += across + down > 1 && (across == 1 || down == 1);
        loose_ends += across + down == 1;
    }
    return bold > 1.4f * thin && middling < count / 8 && turns >= 10 && 4 * loose_ends <= turns;
}

/* The colour of a cell's paper: the median of five points that a digit seldom covers. */
static void measure_colour(const view *at, int cell, float colour[3]) {
    static const point PLACES[5] = {
        {0.2f, 0.22f}, {0.8f, 0.22f}, {0.2f, 0.78f}, {0.8f, 0.78f}, {0.82f, 0.5f}};
    float values[3][5];
    for (int i = 0; i < 5; i++) {
        int found[3];
        nonet_colour_at(&at->reader->images->picture, at->reader->images->ground,
                        nonet_point_in_cell(at->grid, cell, PLACES[i].x, PLACES[i].y), found);
        for (int channel = 0; channel < 3; channel++) {
            values[channel][i] = (float)found[channel];
        }
    }
    for (int channel = 0; channel < 3; channel++) {
        colour[channel] = nonet_ranked(values[channel], 5, 2);
    }
}

/* Counts the empty neighbours in one box that differ in colour. An app lights up the row and the
 * column of the selected cell, and a shadow has one edge, so the best of each is left out. */
static int count_shade_edges(const view *at) {
    float colours[CELLS][3];
    for (int cell = 0; cell < CELLS; cell++) {
        measure_colour(at, cell, colours[cell]);
    }
    int total = 0;
    for (int axis = 0; axis < 2; axis++) {
        float edges[9] = {0}; /* beside each row, or each column */
        for (int cell = 0; cell < CELLS; cell++) {
            int line = axis ? column_of(cell) : row_of(cell);
            int other = cell + (axis ? 1 : 9);
            if (line % 3 == 2 || at->readings[cell].digit || at->readings[other].digit) {
                continue;
            }
            float difference = 0;
            for (int channel = 0; channel < 3; channel++) {
                difference = greater(difference,
                                     magnitude(colours[cell][channel] - colours[other][channel]));
            }
            total += difference > 14;
            edges[line] += difference > 14;
            edges[line + 1] += difference > 14;
        }
        total -= (int)nonet_ranked(edges, 9, 8);
    }
    return total;
}

markings nonet_find_markings(const cell_reader *reader, const mesh *grid,
                             const cell_reading readings[CELLS]) {
    quad outline = mesh_outline(grid);
    view at = {.reader = reader,
               .level = nonet_level_for(reader->images,
                                        square_root(magnitude(quad_area(&outline))) / 9, 36),
               .grid = grid,
               .readings = readings};
    /* The crossings of the bold lines show the ink, even in a grid with no digits. */
    float contrast = 0;
    for (int box = 0; box < 4; box++) {
        int cell = 20 + box / 2 * 27 + box % 2 * 3;
        contrast += (grey_at(&at, cell, (point){0.5f, 0.5f}) - readings[cell].paper) / 4;
    }
    at.ink = contrast > 0 ? 1 : -1;
    at.faint = greater(0.07f * greater(magnitude(contrast), reader->usual_contrast), 8);

    side sides[2][CELLS] = {0};
    int outlines = 0;
    int signs = 0;
    for (int i = 0; i < 2 * CELLS; i++) {
        int axis = i / CELLS;
        int cell = i % CELLS;
        if ((axis ? column_of(cell) : row_of(cell)) < 8) {
            sides[axis][cell] = measure_side(&at, axis, cell);
            outlines += sides[axis][cell].outlines;
            signs += sides[axis][cell].has_sign;
        }
    }
    /* Tiles have an outline on nearly all of the 288 banks. */
    if (outlines >= 14 && outlines < 260) {
        return (markings){.kind = NONET_MARKING_CAGES, .is_sure = true};
    }
    if (has_odd_regions(sides)) {
        return (markings){.kind = NONET_MARKING_REGIONS, .is_sure = true};
    }
    markings found = {0};
    find_lines(&at, &found);
    if (!found.kind && count_sums(&at) >= 10) {
        found.kind = NONET_MARKING_CAGES;
    } else if (!found.kind && signs >= 4) {
        found.kind = NONET_MARKING_SIGNS;
    } else if (!found.kind && count_shade_edges(&at) >= 5) {
        found.kind = NONET_MARKING_SHADING;
    }
    return found;
}
