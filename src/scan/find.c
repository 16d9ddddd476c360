/* Looks for grids, from the likeliest places on, until one is read or the effort runs out. */
#include "scan/boxes.h"
#include "scan/grow.h"
#include "scan/regions.h"
#include "scan/search.h"
#include "scan/size.h"

#include <stdlib.h>

/* Limits on effort, for pictures that are full of squares: in lattices that grew, cell sides
 * measured, and runs of the network. */
enum {
    MAX_REGIONS = 400,
    MAX_GROWN = 64,
    MAX_MEASURED = 12000,
    MAX_NETWORK_RUNS = 400,
    MAX_WAITING = 6,
    MAX_READ = 10
};

/* Support. Text and a lattice of the wrong pitch reach FAIR, and only a grid is CLEAR. */
#define CLEAR 0.9f
#define FAIR 0.8f
#define POOR 0.4f

typedef struct proposal {
    mesh grid;
    nonet_refusal suspicion;
} proposal;

typedef struct finder {
    search *state;
    quad regions[MAX_REGIONS];
    lattice block, spare;

    /* Where lattices were grown, so that their other regions need not be. */
    struct {
        quad outline;
        float cell_area;
        int weight; /* four in all rule out another try */
    } grown[MAX_GROWN];
    int grown_count, measured;

    /* Reading costs far more than growing, so unclear meshes wait for the last region. */
    proposal waiting[MAX_WAITING], read[MAX_READ];
    int waiting_count, read_count;

    /* A grid may have no thin lines. These are the largest lattice of three by three, and the
     * largest grid round a region that may be its middle box. */
    quad boxes, round_box;
} finder;

/* Whether there is a puzzle whose lines leave no doubt about where it lies. */
static bool has_clear_puzzle(const search *state) {
    return state->best.grade >= OVERRULED && !state->best.is_suspect;
}

static bool is_settled(const search *state, const quad *outline) {
    const outcome *best = &state->best;
    return best->grade == PROPER && !best->is_suspect && overlap(&best->outline, outline) &&
           quad_area(outline) < 2 * quad_area(&best->outline);
}

/* Whether each corner is within a cell and a half of one of the user's. */
static bool is_wanted(const search *state, const quad *outline) {
    int close = 0;
    for (int i = 0; i < 16 && state->wanted; i++) {
        point off = minus(outline->corners[i / 4], state->wanted->corners[i % 4]);
        close += dot(off, off) < quad_area(state->wanted) / 36;
    }
    return !state->wanted || close >= 4;
}

static bool lie_alike(const mesh *first, const mesh *second) {
    quad outline = mesh_outline(first);
    float tolerance = 0.14f * 0.14f * quad_area(&outline) / CELLS;
    mesh turned = *second;
    for (int turns = 0; turns < 4; turns++, nonet_turn_mesh(&turned)) {
        float farthest = 0;
        for (int node = 0; node < 100; node++) {
            point off =
                minus(first->nodes[node / 10][node % 10], turned.nodes[node / 10][node % 10]);
            farthest = greater(farthest, dot(off, off));
        }
        if (farthest < tolerance) {
            return true;
        }
    }
    return false;
}

/* A reading is not bettered from a mesh that lies the same, or that fits much worse. */
static bool is_worth_reading(const finder *find, const proposal *offered) {
    const search *state = find->state;
    const outcome *best = &state->best;
    quad outline = mesh_outline(&offered->grid);
    for (int i = 0; i < find->read_count; i++) {
        if (lie_alike(&offered->grid, &find->read[i].grid) &&
            (offered->suspicion || !find->read[i].suspicion)) {
            return false;
        }
    }
    if (best->grade >= IMPROPER && !best->is_suspect && overlap(&best->outline, &outline) &&
        offered->grid.score < best->merit - (best->grade == IMPROPER ? 0.2f : 0.05f)) {
        return false;
    }
    return !is_settled(state, &outline) && !is_taken(state, &outline) && is_wanted(state, &outline);
}

static void try_proposal(finder *find, proposal offered) {
    search *state = find->state;
    if (nonet_search_goes_on(state) && state->reader.network_runs < MAX_NETWORK_RUNS &&
        find->read_count < MAX_READ && is_worth_reading(find, &offered)) {
        find->read[find->read_count++] = offered;
        nonet_judge_mesh(state, &offered.grid, offered.suspicion);
    }
}

static void keep_waiting(finder *find, proposal offered) {
    for (int i = 0; i < find->waiting_count; i++) {
        if (lie_alike(&offered.grid, &find->waiting[i].grid)) {
            find->waiting[i].suspicion =
                offered.suspicion ? find->waiting[i].suspicion : NONET_REFUSAL_NONE;
            return;
        }
    }
    for (int i = 0; i < find->waiting_count; i++) {
        if (offered.grid.score > find->waiting[i].grid.score) {
            proposal worse = find->waiting[i];
            find->waiting[i] = offered;
            offered = worse;
        }
    }
    if (find->waiting_count < MAX_WAITING) {
        find->waiting[find->waiting_count++] = offered;
    }
}

/* Returns the support of the best mesh, or of the lattice if it has none. */
static float propose_meshes(finder *find) {
    search *state = find->state;
    lattice *block = &find->block;
    lattice_size size = nonet_measure_size(&state->images.picture, block);
    nonet_refusal refusal =
        size.refusal && size.support < FAIR ? NONET_REFUSAL_NO_GRID : size.refusal;
    if (refusal) {
        nonet_refuse_grid(state, refusal, &size.outline, size.support);
    }
    if (size.is_larger && size.support > CLEAR &&
        quad_area(&size.outline) > quad_area(&state->oversize)) {
        state->oversize = size.outline;
    }
    if (block->cells[0] < 7 || block->cells[1] < 7) {
        return size.support;
    }
    if (block->cells[0] < 9 || block->cells[1] < 9) {
        nonet_pad_lattice(&state->images, block);
        nonet_refine_lattice(&state->images, block, 4);
    }
    mesh meshes[MAX_MESHES];
    int count = nonet_choose_meshes(block, meshes);
    for (int i = 0; i < count && meshes[i].score > meshes[0].score - 0.1f; i++) {
        proposal offered = {.grid = meshes[i], .suspicion = refusal};
        mesh *grid = &offered.grid;
        if (i == 0 && grid->support < 0.98f && grid->score > FAIR) {
            nonet_mend_mesh(&state->images, grid, 6, &find->spare);
            find->measured += 180;
            *grid = grid->support > meshes[0].support ? *grid : meshes[0];
            meshes[0].support = grid->support;
        }
        if (!refusal && (i > 0 || grid->support < FAIR) && grid->score < 1) {
            offered.suspicion = NONET_REFUSAL_NO_GRID;
        }
        if (i == 0 && grid->support > CLEAR && !refusal) {
            try_proposal(find, offered);
        } else {
            keep_waiting(find, offered);
        }
    }
    return count ? meshes[0].support : size.support;
}

/* Notes a lattice that has grown, and proposes what it may hold. */
static void take_lattice(finder *find) {
    lattice *block = &find->block;
    int rows = block->cells[0];
    int columns = block->cells[1];
    float support = nonet_refine_lattice(&find->state->images, block, 5);
    quad outline = nonet_lattice_outline(block);
    quad boxes = {0};
    if (rows * columns <= 15 && nonet_find_boxes(block, &boxes) > 0.75f &&
        quad_area(&boxes) > 1.1f * quad_area(&find->boxes)) {
        find->boxes = boxes;
    }
    if (rows > 3 && columns > 3) {
        support = propose_meshes(find);
    }
    find->grown[find->grown_count].outline = outline;
    find->grown[find->grown_count].weight = support > CLEAR && rows > 3 && columns > 3 ? 2 : 1;
    find->grown[find->grown_count++].cell_area = quad_area(&outline) / (float)(rows * columns);
}

static bool is_worth_growing(const finder *find, const quad *region, float cell_area) {
    const search *state = find->state;
    point middle = quad_middle(region);
    const outcome *best = &state->best;
    float grid_area = cell_area * CELLS;
    float picture_area = (float)state->images.picture.width * (float)state->images.picture.height;
    if (is_settled(state, region) || grid_area > 4.5f * picture_area ||
        (state->wanted && !quad_holds(state->wanted, middle)) ||
        (best->grade >= IMPROPER && grid_area < 0.55f * quad_area(&best->outline))) {
        return false;
    }
    int tries = 0;
    for (int i = 0; i < find->grown_count; i++) {
        float ratio = cell_area / find->grown[i].cell_area;
        if (ratio > 0.6f && ratio < 1.4f && quad_holds(&find->grown[i].outline, middle)) {
            tries += find->grown[i].weight;
        }
    }
    return tries < 4;
}

static void grow_region(finder *find, const quad *region, int cells) {
    const pyramid *images = &find->state->images;
    if (!is_worth_growing(find, region, quad_area(region) / (float)(cells * cells))) {
        return;
    }
    lattice *block = &find->block;
    nonet_start_lattice(block, region, cells);
    float support = nonet_refine_lattice(images, block, cells < 9 ? 7 : 3);
    if (support > (cells == 1 ? 0.7f : POOR)) {
        nonet_grow_lattice(images, block);
        if (block->cells[0] >= 3 && block->cells[1] >= 3 &&
            block->cells[0] * block->cells[1] > 3 * cells) {
            take_lattice(find);
        }
    }
    find->measured += block->measured;
}

/* Takes a region for `cells` by `cells`: a box whose thin lines are faint is a region too. */
static void try_region(finder *find, const quad *region, int cells, float pixel_area) {
    float cell_area = quad_area(region) / (float)(cells * cells);
    if (cells == 3 && !has_clear_puzzle(find->state) &&
        cell_area * CELLS > 1.1f * quad_area(&find->round_box)) {
        quad outline;
        find->measured += 36;
        if (nonet_surround_box(&find->state->images, region, &outline) > CLEAR) {
            find->round_box = outline;
        }
    }
    if (cell_area >= 64 * pixel_area) {
        grow_region(find, region, cells);
    }
}

static bool can_grow(finder *find) {
    return nonet_search_goes_on(find->state) && find->grown_count < MAX_GROWN &&
           find->measured < MAX_MEASURED && find->state->reader.network_runs < MAX_NETWORK_RUNS;
}

/* From the smallest level up, where blur and noise matter least and large grids show first. */
static void try_levels(finder *find) {
    search *state = find->state;
    for (int index = state->images.count - 1; index >= 0 && can_grow(find); index--) {
        const image *level = &state->images.levels[index];
        float pixel_area = 1 / (level->scale * level->scale);
        region_list list = {.regions = find->regions, .room = MAX_REGIONS};
        state->status = nonet_find_quads(level, state->stop, &list, NULL);
        /* Each level leaves work for the next. */
        int allowance = index ? find->measured + (MAX_MEASURED - find->measured) / 2 : MAX_MEASURED;
        for (int cells = 1; cells <= 9; cells *= 3) {
            for (int i = 0; i < list.count && find->measured < allowance && can_grow(find); i++) {
                try_region(find, &list.regions[i], cells, pixel_area);
            }
        }
        /* A larger grid would have shown by now. */
        float least_pitch = state->best.grade == PROPER ? 14 : 24;
        if (state->best.grade >= IMPROPER &&
            quad_area(&state->best.outline) > CELLS * least_pitch * least_pitch * pixel_area) {
            break;
        }
    }
}

/* Divides an outline evenly, and looks for the lines within `reach`. */
static void read_outline(finder *find, const quad *outline, int reach, nonet_refusal suspicion) {
    mesh meshes[MAX_MESHES];
    nonet_start_lattice(&find->spare, outline, 9);
    nonet_refine_lattice(&find->state->images, &find->spare, reach);
    nonet_refine_lattice(&find->state->images, &find->spare, (reach + 1) / 2);
    nonet_choose_meshes(&find->spare, meshes);
    try_proposal(find, (proposal){.grid = meshes[0], .suspicion = suspicion});
}

/* Whether the lines lie close to where an even division of the frame puts them. */
static bool divides_into(finder *find, const quad *frame, int cells) {
    nonet_start_lattice(&find->spare, frame, cells);
    return nonet_refine_lattice(&find->state->images, &find->spare, 3) > CLEAR;
}

/* With a long reach, most lines of a 9x9 find one of a 10x10's or a 12x12's. */
static bool has_more_cells(finder *find, const quad *frame) {
    int cells = 9;
    while (cells <= 16 && !divides_into(find, frame, cells)) {
        cells++;
    }
    return cells > 9 && cells <= 16;
}

/* A frame is not grown, since the next grid of a page may lie close enough to continue its lines.
 */
static void try_frame(finder *find, const quad *frame) {
    nonet_start_lattice(&find->block, frame, 9);
    if (nonet_refine_lattice(&find->state->images, &find->block, 7) > FAIR &&
        !has_more_cells(find, frame)) {
        take_lattice(find);
    }
}

static finder *create_finder(search *state) {
    finder *find = calloc(1, sizeof *find);
    if (find) {
        find->state = state;
    } else {
        state->status = NONET_NO_MEMORY;
    }
    return find;
}

static void read_waiting(finder *find) {
    for (int i = 0; i < find->waiting_count; i++) {
        try_proposal(find, find->waiting[i]);
    }
}

void nonet_find_grid_from(search *state, const quad *regions, int count, int cells) {
    finder *find = create_finder(state);
    if (!find) {
        return;
    }
    for (int i = 0; i < count && !has_clear_puzzle(state) && can_grow(find); i++) {
        if (cells < 9) {
            grow_region(find, &regions[i], cells);
        } else {
            try_frame(find, &regions[i]);
        }
    }
    read_waiting(find);
    free(find);
}

void nonet_find_grid(search *state) {
    finder *find = create_finder(state);
    if (!find) {
        return;
    }
    if (state->wanted) {
        read_outline(find, state->wanted, MAX_REACH, NONET_REFUSAL_NONE);
        read_outline(find, state->wanted, 1, NONET_REFUSAL_NONE);
        state->reader.network_runs = 0;
    }
    if (state->best.grade < PROPER) {
        try_levels(find);
    }
    read_waiting(find);
    const quad *last_resorts[] = {&find->round_box, &find->boxes};
    for (int i = 0; i < 2; i++) {
        if (quad_area(last_resorts[i]) > 0 && !has_clear_puzzle(state)) {
            state->reader.network_runs = 0;
            read_outline(find, last_resorts[i], 1, NONET_REFUSAL_NO_GRID);
        }
    }
    free(find);
}
