#include "scan/regions.h"

#include "base/buffer.h"
#include "grid/grid.h"

#include <stdlib.h>

/* A pixel is on a line when it differs by MARGIN from the mean of those within RADIUS. */
enum { RADIUS = 5, WINDOW = (2 * RADIUS + 1) * (2 * RADIUS + 1), MARGIN = 2 };
enum { SMALLEST_REGION = 48, NO_RUN = -1, POLL_RUNS = 16384 };

/* Pixels side by side that are on no line. Runs that touch are joined in a tree. */
typedef struct run {
    int y, left, right; /* `right` is past the end */
    int parent, next;   /* `next` lists the runs of a region, from its root */
    int area;           /* of the whole region, at its root */
} run;

typedef struct labelling {
    nonet_buffer runs;
    int row_above; /* its first run */
} labelling;

static int root_of(run *runs, int index) {
    while (runs[index].parent != index) {
        index = runs[index].parent = runs[runs[index].parent].parent;
    }
    return index;
}

static void join(run *runs, int first, int second) {
    first = root_of(runs, first);
    second = root_of(runs, second);
    runs[first > second ? first : second].parent = first > second ? second : first;
}

/* `on_line` has a byte for each pixel, 0 or 1. */
static void label_row(labelling *labels, const uint8_t *on_line, int width, int y) {
    int row_start = (int)(labels->runs.size / sizeof(run));
    int above = labels->row_above;
    int index = row_start;
    for (int x = 0; x < width; x++) {
        if (on_line[x]) {
            continue;
        }
        const uint8_t *line = memchr(on_line + x, 1, width - x);
        int right = line ? (int)(line - on_line) : width;
        run *added = buffer_extend(&labels->runs, sizeof(run));
        if (!added) {
            return;
        }
        *added = (run){
            .y = y, .left = x, .right = right, .parent = index, .next = NO_RUN, .area = right - x};
        run *runs = buffer_items(&labels->runs);
        while (above < row_start && runs[above].right <= x) {
            above++;
        }
        for (int other = above; other < row_start && runs[other].left < right; other++) {
            join(runs, other, index);
        }
        index++;
        x = right;
    }
    labels->row_above = row_start;
}

/* The point of a region that is farthest from `origin`: in `direction`, unless that is NULL. */
static point farthest(const run *runs, int root, point origin, const point *direction) {
    point best = origin;
    float most = 0;
    for (int index = root; index != NO_RUN; index = runs[index].next) {
        for (int end = 0; end < 2; end++) {
            point at = {(float)(end ? runs[index].right : runs[index].left),
                        (float)runs[index].y + 0.5f};
            point off = minus(at, origin);
            float distance = dot(off, direction ? *direction : off);
            if (distance > most) {
                most = distance;
                best = at;
            }
        }
    }
    return best;
}

static quad outline(const run *runs, int root) {
    point start = {(float)runs[root].left, (float)runs[root].y};
    point first = farthest(runs, root, farthest(runs, root, start, NULL), NULL);
    point third = farthest(runs, root, first, NULL);
    point side = {third.y - first.y, first.x - third.x};
    point other_side = times(side, -1);
    return (quad){{first, farthest(runs, root, first, &side), third,
                   farthest(runs, root, first, &other_side)}};
}

/* Nearly a parallelogram, and not too long. */
static bool is_like_square(const quad *shape) {
    const point *at = shape->corners;
    point across = between(minus(at[1], at[0]), minus(at[2], at[3]), 0.5f);
    point down = between(minus(at[3], at[0]), minus(at[2], at[1]), 0.5f);
    point skew = minus(minus(at[1], at[0]), minus(at[2], at[3]));
    float size = quad_area(shape);
    return dot(skew, skew) < 0.09f * size && dot(across, across) + dot(down, down) < 2.7f * size;
}

static void insert(region_list *list, quad shape) {
    float area = quad_area(&shape);
    int place = list->count;
    list->count += place < list->room;
    for (; place > 0 && quad_area(&list->regions[place - 1]) < area; place--) {
        if (place < list->room) {
            list->regions[place] = list->regions[place - 1];
        }
    }
    if (place < list->room) {
        list->regions[place] = shape;
    }
}

/* False when it was stopped: noise can make a million runs. */
static bool collect(labelling *labels, float scale, const nonet_stop *stop, region_list *list,
                    region_list *frames) {
    run *runs = buffer_items(&labels->runs);
    int count = (int)(labels->runs.size / sizeof(run));
    for (int index = 0; index < count; index++) {
        int root = root_of(runs, index);
        if (root != index) {
            runs[root].area += runs[index].area;
            runs[index].next = runs[root].next;
            runs[root].next = index;
        }
    }
    for (int index = 0; index < count; index++) {
        if (index % POLL_RUNS == 0 && stop_requested(stop)) {
            return false;
        }
        if (runs[index].parent != index || runs[index].area < SMALLEST_REGION) {
            continue;
        }
        quad shape = outline(runs, index);
        float share = (float)runs[index].area / greater(quad_area(&shape), 1);
        if (!is_like_square(&shape)) {
            continue;
        }
        /* A cell is about as large as its outline, less a digit. */
        if (share > 0.55f && share < 1.4f) {
            /* Out to the middle of the lines, which are about two pixels wide. */
            point middle = quad_middle(&shape);
            float growth = 1 + 2.5f / square_root(quad_area(&shape));
            for (int i = 0; i < 4; i++) {
                shape.corners[i] = times(between(middle, shape.corners[i], growth), 1 / scale);
            }
            insert(list, shape);
        } else if (frames && share <= 0.55f && quad_area(&shape) > CELLS * SMALLEST_REGION) {
            for (int i = 0; i < 4; i++) {
                shape.corners[i] = times(shape.corners[i], 1 / scale);
            }
            insert(frames, shape);
        }
    }
    return true;
}

static const uint8_t *row_at(const image *level, int y) {
    y = y < 0 ? 0 : y;
    return level->grey + (y < level->height ? y : level->height - 1) * level->width;
}

/* Moves `columns`, the sums down the window, on to row `y`. It has RADIUS spare at each end. */
static void slide(const image *level, int y, uint16_t *restrict columns) {
    const uint8_t *entering = row_at(level, y + RADIUS);
    const uint8_t *leaving = row_at(level, y - RADIUS - 1);
    int width = level->width;
    for (int x = 0; x < width; x++) {
        columns[RADIUS + x] += entering[x] - leaving[x];
    }
    for (int i = 0; i < RADIUS; i++) {
        columns[i] = columns[RADIUS];
        columns[RADIUS + width + i] = columns[RADIUS + width - 1];
    }
}

static void mark_lines(const uint8_t *row, const uint16_t *columns, int width,
                       uint8_t *restrict dark, uint8_t *restrict light) {
    for (int x = 0; x < width; x++) {
        int16_t excess = (int16_t)(row[x] * WINDOW);
        for (int i = 0; i <= 2 * RADIUS; i++) {
            excess = (int16_t)(excess - columns[x + i]);
        }
        dark[x] = excess < -MARGIN * WINDOW;
        light[x] = excess > MARGIN * WINDOW;
    }
}

nonet_status nonet_find_quads(const image *level, const nonet_stop *stop, region_list *list,
                              region_list *frames) {
    int width = level->width;
    uint16_t *columns = calloc(width + 2 * RADIUS, sizeof *columns);
    uint8_t *on_line = malloc(2 * (size_t)width);
    labelling labels[2] = {0};
    nonet_status status = columns && on_line ? NONET_OK : NONET_NO_MEMORY;
    for (int y = -RADIUS - 1; y < RADIUS && status == NONET_OK; y++) {
        for (int x = 0; x < width; x++) {
            columns[RADIUS + x] += row_at(level, y)[x];
        }
    }
    for (int y = 0; y < level->height && status == NONET_OK; y++) {
        slide(level, y, columns);
        mark_lines(row_at(level, y), columns, width, on_line, on_line + width);
        label_row(&labels[0], on_line, width, y);
        label_row(&labels[1], on_line + width, width, y);
        status = y % 32 == 0 && stop_requested(stop) ? NONET_STOPPED : NONET_OK;
    }
    for (int i = 0; i < 2; i++) {
        status = buffer_failed(&labels[i].runs) ? NONET_NO_MEMORY : status;
        if (status == NONET_OK && !collect(&labels[i], level->scale, stop, list, frames)) {
            status = NONET_STOPPED;
        }
        nonet_buffer_free(&labels[i].runs);
    }
    free(columns);
    free(on_line);
    return status;
}
