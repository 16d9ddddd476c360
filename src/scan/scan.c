/* The search of a picture: holes grow into lattices, their meshes are read, and the best reading or
 * the best reason for having none is kept. */
#include "base/options.h"
#include "scan/choose.h"
#include <stdlib.h>

/* Limits on effort, for pictures that are full of squares. */
enum { MAX_GROWN = 48, MAX_READINGS = 10, MAX_SEEDS = 900 };

/* Outcomes, from worst to best. */
typedef enum grade { NOTHING, REFUSED, IMPROPER, OVERRULED, PROPER } grade;

typedef struct outcome {
    grade grade;
    float merit; /* orders outcomes of one grade */
    quad outline;
    nonet_scan scan;
} outcome;

typedef struct search {
    pyramid images;
    const nonet_stop *stop;
    const quad *wanted; /* the user's corners, or NULL */
    eye reader;
    hole_list holes;
    lattice block;

    /* Where lattices were grown, so that their other holes need not be. */
    struct {
        quad outline;
        float cell_area;
    } grown[MAX_GROWN];
    int grown_count, seeds, readings;

    outcome best;
    nonet_status status;
} search;

static bool overlap(const quad *a, const quad *b) {
    return quad_holds(a, quad_middle(b)) || quad_holds(b, quad_middle(a));
}

/* Of two puzzles the larger is meant, even if the smaller, perhaps yesterday's, reads better. */
static void offer(search *state, const outcome *found) {
    outcome *best = &state->best;
    bool is_better =
        found->grade != best->grade ? found->grade > best->grade : found->merit > best->merit;
    if (found->grade >= IMPROPER && best->grade >= IMPROPER &&
        !overlap(&found->outline, &best->outline)) {
        float ratio = quad_area(&found->outline) / quad_area(&best->outline);
        is_better = ratio > 1.2f || (is_better && ratio > 1 / 1.2f);
    }
    if (is_better) {
        *best = *found;
    }
}

static void refuse(search *state, nonet_refusal cause, const quad *outline, float support) {
    offer(state, &(outcome){.grade = REFUSED,
                            .merit = quad_area(outline) * support * support,
                            .outline = *outline,
                            .scan = {.refusal = cause}});
}

/* Whether the picture holds a cell to `reach` from its middle. */
static bool shows_cell(const search *state, const mesh *grid, int cell, float reach) {
    bool shows = true;
    for (int corner = 0; corner < 4; corner++) {
        point at = nonet_point_in_cell(grid, cell, corner & 1 ? 0.5f + reach : 0.5f - reach,
                                       corner & 2 ? 0.5f + reach : 0.5f - reach);
        shows &= is_inside(&state->images.picture, at);
    }
    return shows;
}

static void copy_places(const mesh *grid, nonet_scan *scan) {
    for (int row = 0; row <= 9; row++) {
        for (int column = 0; column <= 9; column++) {
            point at = grid->nodes[row][column];
            scan->crossings[row][column] = (nonet_point){nearest(at.x), nearest(at.y)};
        }
    }
    scan->corners[0] = scan->crossings[0][0];
    scan->corners[1] = scan->crossings[0][9];
    scan->corners[2] = scan->crossings[9][9];
    scan->corners[3] = scan->crossings[9][0];
}

/* With a `suspicion`, only a proper puzzle shows that the mesh is a grid after all. */
static void read_mesh(search *state, mesh *grid, nonet_refusal suspicion) {
    outcome found = {.outline = mesh_outline(grid)};
    for (int cell = 0; cell < CELLS; cell++) {
        if (!shows_cell(state, grid, cell, 0.12f)) {
            refuse(state, suspicion ? suspicion : NONET_REFUSAL_CUT_OFF, &found.outline,
                   grid->support);
            return;
        }
        grid->is_hidden[cell] |= !shows_cell(state, grid, cell, 0.3f);
    }
    state->readings++;
    sight sights[CELLS];
    nonet_see_cells(&state->reader, grid, sights);
    int digits = 0;
    int clear_digits = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        digits += sights[cell].digit != 0;
        clear_digits += sights[cell].digit && certainty(&sights[cell]) > 3;
    }
    if (clear_digits < 6 || clear_digits < digits / 3) {
        refuse(state, suspicion ? suspicion : NONET_REFUSAL_NO_DIGITS, &found.outline,
               grid->support);
        return;
    }

    nonet_scan *scan = &found.scan;
    nonet_choose_reading(sights, state->stop, scan);
    copy_places(grid, scan);
    int overruled = 0;
    found.merit = grid->score;
    for (int cell = 0; cell < CELLS; cell++) {
        int given = scan->position.givens.cells[cell];
        overruled += given ? given != sights[cell].digit
                           : sights[cell].digit && !scan->position.entries.cells[cell];
        scan->doubtful[cell] |= grid->is_hidden[cell] && (!given || certainty(&sights[cell]) < 6);
        found.merit -= scan->doubtful[cell] ? 0.02f : 0;
    }
    found.grade = overruled ? OVERRULED : PROPER;
    found.grade = scan->verdict == NONET_UNIQUE ? found.grade : IMPROPER;
    if (scan->verdict == NONET_STOPPED) {
        state->status = NONET_STOPPED;
    } else if (suspicion && (found.grade == IMPROPER || overruled > 1)) {
        refuse(state, suspicion, &found.outline, grid->support);
    } else {
        offer(state, &found);
    }
}

static bool is_settled(const search *state, const quad *outline) {
    return state->status != NONET_OK || state->readings >= MAX_READINGS ||
           (state->best.grade == PROPER && overlap(&state->best.outline, outline));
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

/* Why a lattice with too few rows or columns is no puzzle. */
static nonet_refusal shortfall(const lattice *block) {
    int rows = block->cells[0];
    int columns = block->cells[1];
    bool is_cut = (rows < 9 && block->meets_edge[0]) || (columns < 9 && block->meets_edge[1]);
    bool is_small_sudoku = rows == columns && (rows == 4 || rows == 6);
    return is_cut && !is_small_sudoku ? NONET_REFUSAL_CUT_OFF : NONET_REFUSAL_OTHER_SIZE;
}

static void read_lattice(search *state) {
    lattice *block = &state->block;
    quad outline = nonet_lattice_outline(block);
    int rows = block->cells[0];
    int columns = block->cells[1];
    float support = nonet_refine_lattice(&state->images, block, 4);
    nonet_refusal suspicion = NONET_REFUSAL_NONE;
    if (rows < 9 || columns < 9) {
        suspicion = support > 0.65f ? shortfall(block) : NONET_REFUSAL_NO_GRID;
        refuse(state, suspicion, &outline, support);
        if (rows < 7 || columns < 7) {
            return;
        }
        nonet_pad_lattice(&state->images, block);
        nonet_refine_lattice(&state->images, block, 4);
    }
    mesh meshes[MAX_MESHES];
    int count = nonet_choose_meshes(block, meshes);
    for (int i = 0; i < count && !is_settled(state, &outline); i++) {
        mesh *grid = &meshes[i];
        quad mesh_corners = mesh_outline(grid);
        if (!suspicion && (grid->goes_on || grid->support < 0.45f)) {
            suspicion = grid->support > 0.65f ? NONET_REFUSAL_OTHER_SIZE : NONET_REFUSAL_NO_GRID;
        }
        if (grid->score > meshes[0].score - 0.15f && is_wanted(state, &mesh_corners)) {
            read_mesh(state, grid, suspicion || i == 0 ? suspicion : NONET_REFUSAL_NO_GRID);
        }
    }
}

static bool is_worth_growing(const search *state, const quad *hole, float cell_area) {
    point middle = quad_middle(hole);
    const outcome *best = &state->best;
    if (is_settled(state, hole) || (state->wanted && !quad_holds(state->wanted, middle)) ||
        (best->grade >= IMPROPER && cell_area * CELLS < 0.55f * quad_area(&best->outline))) {
        return false;
    }
    int tries = 0;
    for (int i = 0; i < state->grown_count; i++) {
        float ratio = cell_area / state->grown[i].cell_area;
        tries += ratio > 0.55f && ratio < 1.5f && quad_holds(&state->grown[i].outline, middle);
    }
    return tries < 3;
}

/* Takes a hole for `cells` by `cells`: a box whose thin lines do not show is a hole too. */
static void try_hole(search *state, const quad *hole, int cells, float pixel_area) {
    float cell_area = quad_area(hole) / (float)(cells * cells);
    if (cell_area < 64 * pixel_area || !is_worth_growing(state, hole, cell_area)) {
        return;
    }
    state->seeds += cells;
    lattice *block = &state->block;
    nonet_start_lattice(block, hole, cells);
    if (nonet_refine_lattice(&state->images, block, 7) < 0.45f) {
        return;
    }
    nonet_grow_lattice(&state->images, block);
    int area = block->cells[0] * block->cells[1];
    if (block->cells[0] >= 4 && block->cells[1] >= 4) {
        quad outline = nonet_lattice_outline(block);
        state->grown[state->grown_count].outline = outline;
        state->grown[state->grown_count++].cell_area = quad_area(&outline) / (float)area;
        read_lattice(state);
    }
}

static bool can_go_on(search *state) {
    if (state->status == NONET_OK && stop_requested(state->stop)) {
        state->status = NONET_STOPPED;
    }
    return state->status == NONET_OK && state->grown_count < MAX_GROWN &&
           state->seeds < MAX_SEEDS && state->readings < MAX_READINGS;
}

/* From the smallest level up: blur and noise matter least there, and the largest grid shows first.
 */
static void search_levels(search *state) {
    for (int index = state->images.count - 1; index >= 0 && can_go_on(state); index--) {
        const image *level = &state->images.levels[index];
        float pixel_area = 1 / (level->scale * level->scale);
        state->status = nonet_find_holes(level, state->stop, &state->holes);
        for (int cells = 1; cells <= 9; cells *= 3) {
            for (int i = 0; i < state->holes.count && can_go_on(state); i++) {
                try_hole(state, &state->holes.holes[i], cells, pixel_area);
            }
        }
        if (state->best.grade == PROPER &&
            quad_area(&state->best.outline) > CELLS * 16 * 16 * pixel_area) {
            break;
        }
    }
}

/* Reads the grid between the user's corners, first with its lines looked for and then without. */
static void read_wanted(search *state) {
    for (int reach = MAX_REACH; reach > 0 && can_go_on(state) && state->best.grade < PROPER;
         reach -= MAX_REACH - 1) {
        mesh meshes[MAX_MESHES];
        nonet_start_lattice(&state->block, state->wanted, 9);
        nonet_refine_lattice(&state->images, &state->block, reach);
        nonet_refine_lattice(&state->images, &state->block, (reach + 1) / 2);
        nonet_choose_meshes(&state->block, meshes);
        read_mesh(state, &meshes[0], NONET_REFUSAL_NONE);
    }
}

/* Puts four points in clockwise order. False when they enclose no convex area. */
static bool order_corners(const nonet_point corners[4], quad *outline) {
    static const uint8_t ORDERS[6][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                         {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    for (int order = 0; order < 6; order++) {
        for (int i = 0; i < 4; i++) {
            nonet_point at = corners[i ? ORDERS[order][i - 1] : 0];
            outline->corners[i] =
                (point){clamp((float)at.x, -1e7f, 1e7f), clamp((float)at.y, -1e7f, 1e7f)};
        }
        bool is_convex = quad_area(outline) >= SMALLEST_SIDE * SMALLEST_SIDE;
        for (int i = 0; i < 4; i++) {
            is_convex &= quad_holds(outline, outline->corners[i]);
        }
        if (is_convex) {
            return true;
        }
    }
    return false;
}

static nonet_status search_picture(search *state, const nonet_picture *picture) {
    state->reader.images = &state->images;
    state->reader.net = nonet_create_network();
    state->status = state->reader.net ? nonet_build_pyramid(&state->images, picture, state->stop)
                                      : NONET_NO_MEMORY;
    if (state->wanted && state->images.count) {
        read_wanted(state);
    }
    if (state->best.grade < PROPER) {
        search_levels(state);
    }
    nonet_free_pyramid(&state->images);
    free(state->reader.net);
    return state->status;
}

nonet_status nonet_scan_picture(const nonet_picture *picture, const nonet_scan_options *options,
                                nonet_scan *scan) {
    nonet_picture source;
    nonet_scan_options settings;
    if (!scan || !nonet_copy_picture(&source, picture) ||
        !copy_options(&settings, sizeof settings, options,
                      offsetof(nonet_scan_options, stop) + sizeof(void *))) {
        return NONET_INVALID;
    }
    if ((int64_t)source.width * source.height > NONET_MAX_PIXELS) {
        *scan = (nonet_scan){.refusal = NONET_REFUSAL_TOO_LARGE};
        return NONET_OK;
    }
    if (!source.pixels) {
        return NONET_INVALID;
    }
    *scan = (nonet_scan){.refusal = NONET_REFUSAL_NO_GRID};
    quad wanted;
    if (settings.corners && !order_corners(settings.corners, &wanted)) {
        return NONET_OK;
    }
    search *state = calloc(1, sizeof *state);
    if (!state) {
        return NONET_NO_MEMORY;
    }
    state->stop = settings.stop;
    state->wanted = settings.corners ? &wanted : NULL;
    nonet_status status = search_picture(state, &source);
    if (status == NONET_OK && state->best.grade != NOTHING) {
        *scan = state->best.scan;
    }
    free(state);
    return status;
}
