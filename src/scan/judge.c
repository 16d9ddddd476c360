/* Reads a mesh, grades what comes of it, and keeps the best outcome. */
#include "scan/choose.h"
#include "scan/search.h"

#include <stdlib.h>

bool nonet_search_goes_on(search *state) {
    if (state->status == NONET_OK && stop_requested(state->stop)) {
        state->status = NONET_STOPPED;
    }
    return state->status == NONET_OK;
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
    } else if (found->is_suspect && best->is_suspect) {
        /* A mesh that has slipped loses digits, and the rest may still be a proper puzzle. */
        is_better = found->sure_digits != best->sure_digits ? found->sure_digits > best->sure_digits
                                                            : is_better;
    }
    if (is_better) {
        *best = *found;
    }
}

static outcome refusal(search *state, nonet_refusal cause, const quad *outline, float support) {
    float area = quad_area(outline);
    if (cause == NONET_REFUSAL_CUT_OFF) {
        state->cut_area = greater(state->cut_area, area);
    }
    /* Any part of a grid looks like a grid of another size. */
    float weight = cause == NONET_REFUSAL_OTHER_SIZE ? 0.8f : 1;
    float merit = cause == NONET_REFUSAL_NO_GRID ? 0 : weight * area * (support - 0.6f);
    return (outcome){
        .grade = REFUSED, .merit = merit, .outline = *outline, .scan = {.refusal = cause}};
}

void nonet_refuse_grid(search *state, nonet_refusal cause, const quad *outline, float support) {
    outcome refused = refusal(state, cause, outline, support);
    offer(state, &refused);
}

/* Whether the picture holds a cell to `reach` from its middle. */
static bool shows_cell(const search *state, const mesh *grid, int cell, float reach) {
    bool shows = true;
    for (int corner = 0; corner < 4; corner++) {
        float across = corner & 1 ? 0.5f + reach : 0.5f - reach;
        float down = corner & 2 ? 0.5f + reach : 0.5f - reach;
        shows &= is_inside(&state->images.picture, nonet_point_in_cell(grid, cell, across, down));
    }
    return shows;
}

/* Where the lines do not show as the others do, there is glare, a thumb or a fold, or the mesh has
 * slipped. Two may be missing by design, in the corner of a grid without a border. */
static bool may_be_hidden(const search *state, const mesh *grid, int cell,
                          const cell_reading *seen) {
    if (seen->digit && certainty(seen) > 6) {
        return !shows_cell(state, grid, cell, 0.2f);
    }
    bool has_ink = magnitude(seen->contrast) > 0.4f * state->reader.usual_contrast;
    int missing = grid->missing_sides[cell];
    return !shows_cell(state, grid, cell, 0.3f) || missing > 2 || (missing == 2 && has_ink);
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

static int count_digits(const cell_reading readings[CELLS]) {
    int digits = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        digits += readings[cell].digit != 0;
    }
    return digits;
}

static bool is_legible(const cell_reading readings[CELLS], int digits) {
    int clear = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        clear += readings[cell].digit && certainty(&readings[cell]) > 3;
    }
    return clear >= 6 && 3 * clear >= digits;
}

/* A mesh that runs off the picture on one side, and is blank on the other, has most likely taken in
 * some text to make up its nine. */
static bool seems_shifted(const search *state, const mesh *grid, const nonet_grid *givens) {
    bool seems = false;
    for (int end = 0; end < 4 && grid->support < 0.97f; end++) {
        int unit = (end < 2 ? FIRST_ROW : FIRST_COLUMN) + end % 2 * 8;
        float beyond = end % 2 ? -1.1f : 2.1f; /* past the far side */
        bool is_blank = true;
        bool runs_off = false;
        for (int i = 0; i < 9; i++) {
            int far = CELLS - 1 - unit_cell(unit, i);
            point at =
                nonet_point_in_cell(grid, far, end < 2 ? 0.5f : beyond, end < 2 ? beyond : 0.5f);
            is_blank &= !givens->cells[unit_cell(unit, i)];
            runs_off |= !is_inside(&state->images.picture, at);
        }
        seems |= is_blank && runs_off;
    }
    return seems;
}

static int count_clashing(const cell_reading readings[CELLS]) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        bool clashes = false;
        for (int other = 0; other < CELLS && readings[cell].digit; other++) {
            clashes |= readings[other].digit == readings[cell].digit && are_peers(cell, other);
        }
        count += clashes;
    }
    return count;
}

/* A selfie is mirrored, and so is a picture whose orientation tag was not applied. The network
 * reads such digits with confidence, but as so few different ones that they clash. */
static void read_either_way(search *state, mesh *grid, cell_reading readings[CELLS]) {
    nonet_read_mesh(&state->reader, grid, readings);
    int clashing = grid->support > 0.9f ? count_clashing(readings) : 0;
    if (clashing < 6 || 3 * clashing < count_digits(readings)) {
        return;
    }
    mesh mirrored = *grid;
    cell_reading others[CELLS];
    nonet_transpose_mesh(&mirrored);
    cell_reader *reader = malloc(sizeof *reader);
    if (!reader) {
        state->status = NONET_NO_MEMORY;
        return;
    }
    *reader = state->reader;
    nonet_read_mesh(reader, &mirrored, others);
    if (3 * count_clashing(others) <= clashing) {
        *grid = mirrored;
        memcpy(readings, others, sizeof others);
        state->reader = *reader;
    }
    free(reader);
}

static void read_under_lines(search *state, const mesh *grid, const markings *marked,
                             cell_reading readings[CELLS]) {
    cell_reading erased[CELLS];
    memcpy(erased, readings, sizeof erased);
    nonet_read_under_lines(&state->reader, grid, marked->is_crossed, marked->line_strength, erased);
    nonet_scan trial = {.verdict = NONET_MULTIPLE};
    if (!marked->is_sure) {
        nonet_choose_position(erased, marked, state->stop, &trial);
    }
    /* Lines over a proper puzzle are a fold or a hint, and erasing them may cost a pale entry. */
    if (trial.verdict != NONET_UNIQUE) {
        memcpy(readings, erased, sizeof erased);
    }
}

void nonet_judge_mesh(search *state, mesh *grid, nonet_refusal suspicion) {
    outcome found = {.outline = mesh_outline(grid),
                     .merit = grid->score,
                     .is_suspect = suspicion != NONET_REFUSAL_NONE};
    for (int cell = 0; cell < CELLS; cell++) {
        if (!shows_cell(state, grid, cell, 0.12f)) {
            nonet_refuse_grid(state, suspicion ? suspicion : NONET_REFUSAL_CUT_OFF, &found.outline,
                              grid->support);
            return;
        }
    }
    cell_reading readings[CELLS];
    read_either_way(state, grid, readings);
    /* The grid's own lines cross the cells of a mesh that has slipped. */
    markings marked = suspicion || grid->support < 0.85f
                          ? (markings){0}
                          : nonet_find_markings(&state->reader, grid, readings);
    if (marked.kind == NONET_MARKING_LINES) {
        read_under_lines(state, grid, &marked, readings);
    }
    int digits = count_digits(readings);
    if (!is_legible(readings, digits)) {
        found = refusal(state, suspicion ? suspicion : NONET_REFUSAL_NO_DIGITS, &found.outline,
                        grid->support);
        /* Shaded cells alone are an ornament or a crossword. */
        bool is_marked =
            marked.is_sure || (grid->support > 0.95f && marked.kind != NONET_MARKING_SHADING);
        found.scan.marking = is_marked ? marked.kind : NONET_MARKING_NONE;
        found.digits = digits;
        offer(state, &found);
        return;
    }

    found.digits = digits;
    nonet_scan *scan = &found.scan;
    nonet_choose_position(readings, &marked, state->stop, scan);
    copy_places(grid, scan);
    int overruled = 0;
    int unlined = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int given = scan->position.givens.cells[cell];
        int seen = readings[cell].digit;
        overruled += given ? given != seen : seen && !scan->position.entries.cells[cell];
        scan->doubtful[cell] |= may_be_hidden(state, grid, cell, &readings[cell]);
        unlined += grid->missing_sides[cell] >= 2;
        found.sure_digits += (seen != 0) - scan->doubtful[cell];
        found.merit -= scan->doubtful[cell] ? 0.01f : 0;
    }
    found.grade = overruled ? OVERRULED : PROPER;
    if (scan->verdict != NONET_UNIQUE) {
        /* A variant is not expected to be proper, so no mended reading of it is better. */
        found.grade = marked.is_sure ? OVERRULED : IMPROPER;
    }
    if (found.grade == IMPROPER && seems_shifted(state, grid, &scan->position.givens)) {
        suspicion = NONET_REFUSAL_CUT_OFF;
    }
    if (scan->verdict == NONET_STOPPED) {
        state->status = NONET_STOPPED;
    } else if (suspicion && (found.grade == IMPROPER || overruled > 2 ||
                             (suspicion == NONET_REFUSAL_CUT_OFF && unlined >= 7))) {
        nonet_refuse_grid(state, suspicion, &found.outline, grid->support);
    } else {
        offer(state, &found);
    }
}
