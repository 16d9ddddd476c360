/* The other grids of a page. Each shows as a frame of joined lines, or else as a crowd of regions
 * of one size, and each of those outside the grids found so far is searched once. */
#include "scan/regions.h"
#include "scan/search.h"

#include <stdlib.h>

enum { MAX_REGIONS = 2 * CELLS * 64, SEEDS = 4, MAX_FALSE_FRAMES = 12 };

/* Of a grid's 81 cells or nine boxes, the fewest that must show as regions. */
enum { FEWEST_CELLS = 24, FEWEST_BOXES = 6 };

typedef struct page {
    search *state;
    quad first; /* the grid that was found first, or nothing */
    int failures;
    region_list list;
    quad regions[MAX_REGIONS], frames[NONET_MAX_GRIDS];
} page;

/* A grid that cannot be read keeps its place, unless it is blank or the picture's edge cuts it. */
static bool is_worth_telling(const outcome *found) {
    return (found->grade >= IMPROPER && !found->scan.refusal) ||
           (found->scan.refusal == NONET_REFUSAL_NO_DIGITS &&
            (found->scan.marking || found->digits >= FEWEST_GIVENS));
}

static void take_best(search *state) {
    buffer_add(&state->taken, &state->best, sizeof state->best);
    state->status = buffer_failed(&state->taken) ? NONET_NO_MEMORY : state->status;
}

/* Says whether it found a grid. */
static bool search_from(page *sheet, const quad *regions, int count, int cells) {
    search *state = sheet->state;
    state->best = (outcome){0};
    state->reader.network_runs = 0;
    nonet_find_grid_from(state, regions, count, cells);
    if (is_worth_telling(&state->best)) {
        take_best(state);
    }
    return is_worth_telling(&state->best);
}

/* A crossword is a crowd too, and dear to rule out. */
static bool goes_on(page *sheet) {
    return sheet->failures < 2 + taken_count(sheet->state) / 2 &&
           taken_count(sheet->state) < NONET_MAX_GRIDS && nonet_search_goes_on(sheet->state);
}

/* Whether a region lies in the first grid, and is large enough to be one of its `parts`. */
static bool is_part_of_first(const page *sheet, const quad *region, float parts) {
    float area = quad_area(&sheet->first);
    return area > 0 && parts * quad_area(region) > 0.4f * area && overlap(&sheet->first, region);
}

static void drop_taken_regions(page *sheet) {
    int kept = 0;
    for (int i = 0; i < sheet->list.count; i++) {
        const quad *region = &sheet->regions[i];
        if (!is_part_of_first(sheet, region, CELLS) && !is_taken(sheet->state, region)) {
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
    const search *state = sheet->state;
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
    if (search_from(sheet, seeds, cells == 1 ? SEEDS : 2, cells)) {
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

/* Whether a frame is a border round several others, such as the gutters of a page. */
static bool holds_frames(const region_list *frames, const quad *frame) {
    int held = 0;
    for (int i = 0; i < frames->count; i++) {
        float share = quad_area(&frames->regions[i]) / quad_area(frame);
        held += share > 1.0f / 30 && share < 0.5f &&
                quad_holds(frame, quad_middle(&frames->regions[i]));
    }
    return held > 1;
}

/* Whether a frame is that of a grid which is known to have more than nine cells a side. */
static bool is_round_oversize(const search *state, const quad *frame) {
    float area = quad_area(&state->oversize);
    return area > 0 && quad_area(frame) > 0.9f * area && overlap(&state->oversize, frame);
}

static void search_level(page *sheet, const image *level) {
    search *state = sheet->state;
    sheet->list = (region_list){.regions = sheet->regions, .room = MAX_REGIONS};
    region_list frames = {.regions = sheet->frames, .room = NONET_MAX_GRIDS};
    state->status = nonet_find_quads(level, state->stop, &sheet->list, &frames);
    for (int i = 0, misses = 0; i < frames.count && misses < MAX_FALSE_FRAMES && goes_on(sheet);
         i++) {
        const quad *frame = &sheet->frames[i];
        if (!is_part_of_first(sheet, frame, 1) && !is_taken(state, frame) &&
            !holds_frames(&frames, frame) && !is_round_oversize(state, frame)) {
            misses += !search_from(sheet, frame, 1, 9);
        }
    }
    drop_taken_regions(sheet);
    for (int i = 0; i < sheet->list.count && goes_on(sheet); i++) {
        /* Thin lines may be too faint to part a box into regions. */
        float as_box = 9 * quad_area(&sheet->regions[i]) / greater(quad_area(&sheet->first), 1);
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

/* From the finest level up, because where thin lines vanish the boxes of a page look like cells. */
static void search_levels(page *sheet, const image *finest, const image *coarsest) {
    for (const image *level = finest; level <= coarsest && goes_on(sheet); level++) {
        search_level(sheet, level);
    }
}

/* Smaller grids than a third of the first are thumbnails, and would cost most of the time. */
static void search_beside_first(page *sheet) {
    const pyramid *images = &sheet->state->images;
    float side = square_root(quad_area(&sheet->first));
    if (room_beside(&images->picture, &sheet->first) > side / 3) {
        search_levels(sheet, nonet_level_for(images, side / 27, 9),
                      nonet_level_for(images, side / 9, 12));
    }
}

static bool is_well_read(const outcome *grid) {
    return !grid->scan.refusal &&
           (grid->scan.verdict == NONET_UNIQUE || 2 * grid->sure_digits > grid->digits);
}

/* Beside today's puzzle, papers print yesterday's solution and crosswords, small. */
static void drop_small_print(search *state, const outcome *first) {
    outcome *grids = taken_grids(state);
    /* Several grids together can look like a large one that is cut off. */
    bool is_beside_cut = first->scan.refusal == NONET_REFUSAL_CUT_OFF && taken_count(state) == 1;
    float largest = is_beside_cut ? state->cut_area : 0;
    for (int i = 0; i < taken_count(state); i++) {
        largest = greater(largest, quad_area(&grids[i].outline));
    }
    int kept = 0;
    for (int i = 0; i < taken_count(state); i++) {
        if ((grids[i].digits < CELLS - 3 && is_well_read(&grids[i])) ||
            quad_area(&grids[i].outline) > 0.55f * largest) {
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
    /* Grids that stand close together look like one larger grid, and any part of that may read. */
    bool may_straddle = first.is_suspect && quad_area(&state->oversize) > 0;
    sheet->first = is_worth_telling(&first) && !may_straddle ? first.outline : (quad){0};
    sheet->failures = 0;
    if (!first.scan.refusal && first.scan.verdict == NONET_UNIQUE && !may_straddle) {
        take_best(state);
        search_beside_first(sheet);
    } else {
        /* What gave no proper puzzle may have been several grids, seen as one. */
        const pyramid *images = &state->images;
        search_levels(sheet, images->levels, &images->levels[images->count > 1]);
        state->best = first;
        if (is_worth_telling(&first) && !is_taken(state, &first.outline)) {
            take_best(state);
        }
    }
    free(sheet);
    drop_small_print(state, &first);
    put_in_reading_order(taken_grids(state), taken_count(state));
}
