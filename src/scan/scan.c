#include "base/options.h"
#include "scan/message.h"
#include "scan/search.h"

#include <stdlib.h>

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

/* What was seen elsewhere in the picture may still speak against the best reading. */
static nonet_scan conclusion(const search *state) {
    const outcome *best = &state->best;
    if (best->grade == NOTHING) {
        return (nonet_scan){.refusal = NONET_REFUSAL_NO_GRID};
    }
    /* Every second line of a 16x16 makes a grid of eight by eight, which seems cut off. */
    bool is_in_doubt = best->grade == IMPROPER || best->scan.refusal == NONET_REFUSAL_CUT_OFF;
    if (is_in_doubt && quad_area(&state->oversize) > 0 &&
        overlap(&state->oversize, &best->outline)) {
        return (nonet_scan){.refusal = NONET_REFUSAL_OTHER_SIZE};
    }
    /* Papers print yesterday's solution, small, beside the puzzle that the user aimed at. */
    if (best->grade >= IMPROPER && state->cut_area > 1.5f * quad_area(&best->outline) &&
        !has_empty_cell(&best->scan.position.givens)) {
        return (nonet_scan){.refusal = NONET_REFUSAL_CUT_OFF};
    }
    return best->scan;
}

static void store_grids(const search *state, nonet_scan *scans, int room) {
    for (int i = 0; i < taken_count(state) && i < room; i++) {
        scans[i] = taken_grids(state)[i].scan;
        scans[i].number = i + 1;
        scans[i].count = taken_count(state);
        nonet_word_scan(&scans[i]);
    }
}

/* Searches a picture that is known to be sound. */
static nonet_status search_picture(search *state, const nonet_picture *picture, bool finds_all,
                                   nonet_scan *scans, int room) {
    state->reader.images = &state->images;
    state->reader.net = nonet_create_network();
    state->status = state->reader.net ? nonet_build_pyramid(&state->images, picture, state->stop)
                                      : NONET_NO_MEMORY;
    if (state->status == NONET_OK && state->images.count) {
        nonet_find_grid(state);
    }
    *scans = state->best.scan = conclusion(state);
    if (state->status == NONET_OK && finds_all && !state->wanted && state->best.grade != NOTHING) {
        nonet_find_other_grids(state);
        store_grids(state, scans, room);
    }
    nonet_buffer_free(&state->taken);
    nonet_free_pyramid(&state->images);
    free(state->reader.net);
    return state->status;
}

static nonet_status read_picture(const nonet_picture *picture, const nonet_scan_options *options,
                                 bool finds_all, nonet_scan *scans, int room) {
    nonet_picture source;
    nonet_scan_options chosen;
    if (!scans || room < 1 || !nonet_copy_picture(&source, picture) ||
        !copy_options(&chosen, sizeof chosen, options, SIZE_THROUGH(nonet_scan_options, stop))) {
        return NONET_INVALID;
    }
    nonet_status status = NONET_OK;
    quad wanted;
    if ((int64_t)source.width * source.height > NONET_MAX_PIXELS) {
        *scans = (nonet_scan){.refusal = NONET_REFUSAL_TOO_LARGE};
    } else if (!source.pixels) {
        return NONET_INVALID;
    } else if (chosen.corners && !order_corners(chosen.corners, &wanted)) {
        *scans = (nonet_scan){.refusal = NONET_REFUSAL_NO_GRID};
    } else {
        search *state = calloc(1, sizeof *state);
        if (!state) {
            return NONET_NO_MEMORY;
        }
        state->stop = chosen.stop;
        state->wanted = chosen.corners ? &wanted : NULL;
        status = search_picture(state, &source, finds_all, scans, room);
        free(state);
    }
    if (!scans->count) {
        scans->number = scans->count = 1;
        nonet_word_scan(scans);
    }
    return status;
}

nonet_status nonet_scan_picture(const nonet_picture *picture, const nonet_scan_options *options,
                                nonet_scan *scan) {
    return read_picture(picture, options, false, scan, 1);
}

nonet_status nonet_scan_grids(const nonet_picture *picture, const nonet_scan_options *options,
                              nonet_scan *scans, int room) {
    return read_picture(picture, options, true, scans, room);
}
