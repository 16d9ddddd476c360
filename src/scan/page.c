/* The other grids of a page. A grid's cells are a crowd of regions of one size, so each such crowd
 * outside the grids found so far is searched once. */
#include "scan/regions.h"
#include "scan/search.h"

#include <stdlib.h>

enum { MAX_REGIONS = 2 * CELLS * 64, SEEDS = 6, MAX_FAILURES = 12 };

/* Of a grid's 81 cells or nine boxes, the fewest that must show as regions. */
enum { FEWEST_CELLS = 24, FEWEST_BOXES = 6 };

typedef struct page {
    search *state;
    float first_area; /* of the grid that was found first */
    int failures;
    region_list list;
    quad regions[MAX_REGIONS];
} page;

/* A grid that cannot be read keeps its place, unless it is blank or the picture's edge cuts it. */
static bool is_worth_telling(const outcome *found) {
    return found->grade >= IMPROPER || (found->scan.refusal == NONET_REFUSAL_NO_DIGITS &&
                                        (found->scan.marking || found->digits >= FEWEST_GIVENS));
}

static void take_best(search *state) {
    buffer_add(&state->taken, &state->best, sizeof state->best);
    state->status = buffer_failed(&state->taken) ? NONET_NO_MEMORY : state->status;
}

static void drop_taken_regions(page *sheet) {
    int kept = 0;
    for (int i = 0; i < sheet->list.count; i++) {
        if (!is_taken(sheet->state, &sheet->regions[i])) {
            sheet->regions[kept++] = sheet->regions[i];
        }
    }
    sheet->list.count = kept;
}

/* Whether `other` could be a part of the same grid, and lies within `reach` regions. */
static bool is_fellow(const quad *region, const quad *other, float reach) {
    float area = quad_area(region);
    point off = minus(quad_middle(other), quad_middle(region));
    return quad_area(other) > 0.6f * area && quad_area(other) < area / 0.6f &&
           dot(off, off) < reach * reach * area;
}

/* Searches the crowd round a region, if there is one, and says whether there was. The regions are
 * in order of size. */
static bool search_crowd(page *sheet, int index, int cells) {
    search *state = sheet->state;
    quad middle = sheet->regions[index];
    float reach = cells == 1 ? 4.6f : 1.6f;
    quad seeds[SEEDS] = {middle};
    int crowd = 0;
    for (int i = 0; i < sheet->list.count; i++) {
        if (is_fellow(&middle, &sheet->regions[i], reach) && ++crowd < 4 * SEEDS && crowd >= 4) {
            seeds[crowd / 4] = sheet->regions[i];
        }
    }
    if (crowd < (cells == 1 ? FEWEST_CELLS : FEWEST_BOXES)) {
        return false;
    }
    state->best = (outcome){0};
    state->reader.network_runs = 0;
    nonet_find_grid_from(state, seeds, cells == 1 ? SEEDS : 2, cells);
    if (is_worth_telling(&state->best)) {
        take_best(state);
        drop_taken_regions(sheet);
        if (is_taken(state, &middle)) {
            return true;
        }
    } else {
        sheet->failures++;
    }
    int kept = 0;
    for (int i = 0; i < sheet->list.count; i++) {
        if (!is_fellow(&middle, &sheet->regions[i], reach)) {
            sheet->regions[kept++] = sheet->regions[i];
        }
    }
    sheet->list.count = kept;
    return true;
}

static void search_level(page *sheet, const image *level) {
    search *state = sheet->state;
    sheet->list = (region_list){.regions = sheet->regions, .room = MAX_REGIONS};
    state->status = nonet_find_regions(level, state->stop, &sheet->list);
    drop_taken_regions(sheet);
    for (int i = 0; i < sheet->list.count && sheet->failures < MAX_FAILURES &&
                    taken_count(state) < NONET_MAX_GRIDS && nonet_search_goes_on(state);
         i++) {
        /* Thin lines may be too faint to part a box into regions. */
        float as_box = 9 * quad_area(&sheet->regions[i]) / sheet->first_area;
        if (search_crowd(sheet, i, 1) ||
            (as_box > 0.6f && as_box < 1.4f && search_crowd(sheet, i, 3))) {
            i = -1;
        }
    }
}

/* The side of the largest upright square that fits between a grid's middle lines and an edge. */
static float room_beside(const nonet_picture *picture, const quad *outline) {
    float room = 0;
    for (int i = 0; i < 4; i++) {
        point at = between(outline->corners[i], outline->corners[(i + 1) % 4], 0.5f);
        point out = minus(at, quad_middle(outline));
        room = greater(room, magnitude(out.x) > magnitude(out.y)
                                 ? (out.x > 0 ? (float)picture->width - at.x : at.x)
                                 : (out.y > 0 ? (float)picture->height - at.y : at.y));
    }
    return room;
}

static void search_levels(page *sheet, const quad *first) {
    search *state = sheet->state;
    const pyramid *images = &state->images;
    /* Smaller grids than a third of the first are thumbnails, and would cost most of the time. */
    float side = square_root(quad_area(first));
    if (room_beside(&images->picture, first) < side / 3) {
        return;
    }
    const image *finest = nonet_level_for(images, side / 27, 9);
    for (const image *level = nonet_level_for(images, side / 9, 12); state->status == NONET_OK;
         level--) {
        search_level(sheet, level);
        if (level == finest) {
            break;
        }
    }
}

/* Papers print yesterday's solution, small, beside today's puzzle. */
static void drop_small_solutions(search *state) {
    outcome *grids = taken_grids(state);
    float largest = 0;
    for (int i = 0; i < taken_count(state); i++) {
        largest = greater(largest, quad_area(&grids[i].outline));
    }
    int kept = 0;
    for (int i = 0; i < taken_count(state); i++) {
        if (grids[i].digits < CELLS - 3 || quad_area(&grids[i].outline) > 0.55f * largest) {
            grids[kept++] = grids[i];
        }
    }
    state->taken.size = (size_t)kept * sizeof *grids;
}

/* The mean direction from one corner to another of the grids that were read, of length 1. */
static point direction_of(const outcome *grids, int count, int corner, point otherwise) {
    point sum = otherwise;
    for (int i = 0; i < count; i++) {
        const nonet_point *at = grids[i].scan.corners;
        sum = plus(sum, (point){(float)(at[corner].x - at[0].x), (float)(at[corner].y - at[0].y)});
    }
    return times(sum, 1 / greater(length(sum), 1));
}

/* Takes the leftmost of the grids that stand level with the highest, again and again. */
static void put_in_reading_order(outcome *grids, int count) {
    point across = direction_of(grids, count, 1, (point){1, 0});
    point down = direction_of(grids, count, 3, (point){0, 1});
    /* Square to the rows, since a page in perspective is skewed. */
    down = times((point){-across.y, across.x}, cross(across, down) < 0 ? -1 : 1);
    for (int first = 0; first < count; first++) {
        float level = 1e30f; /* of the middle of the highest */
        for (int i = first; i < count; i++) {
            level = lesser(level, dot(down, quad_middle(&grids[i].outline)));
        }
        int next = first;
        float leftmost = 1e30f;
        for (int i = first; i < count; i++) {
            point middle = quad_middle(&grids[i].outline);
            float top = dot(down, middle) - square_root(quad_area(&grids[i].outline)) / 2;
            if (top <= level && dot(across, middle) < leftmost) {
                leftmost = dot(across, middle);
                next = i;
            }
        }
        outcome displaced = grids[first];
        grids[first] = grids[next];
        grids[next] = displaced;
    }
}

void nonet_find_other_grids(search *state) {
    page *sheet = malloc(sizeof *sheet);
    if (!sheet) {
        state->status = NONET_NO_MEMORY;
        return;
    }
    outcome first = state->best;
    sheet->state = state;
    sheet->first_area = quad_area(&first.outline);
    sheet->failures = 0;
    if (is_worth_telling(&first)) {
        take_best(state);
    }
    if (is_worth_telling(&first) || first.scan.refusal == NONET_REFUSAL_NO_DIGITS) {
        search_levels(sheet, &first.outline);
    }
    free(sheet);
    drop_small_solutions(state);
    put_in_reading_order(taken_grids(state), taken_count(state));
}
