/* The search of one picture. find.c grows lattices from regions and proposes their meshes; judge.c
 * reads meshes and keeps the best reading, or the best reason for having none. page.c
 * searches again for each further grid. */
#ifndef NONET_SCAN_SEARCH_H
#define NONET_SCAN_SEARCH_H

#include "base/buffer.h"
#include "scan/cells.h"

/* From worst to best. A reading is OVERRULED when it took the rules to make it proper. */
typedef enum grade { NOTHING, REFUSED, IMPROPER, OVERRULED, PROPER } grade;

typedef struct outcome {
    grade grade;
    float merit;     /* orders the outcomes of one grade */
    bool is_suspect; /* its lines alone did not show it to be a grid */
    int digits;      /* that were seen */
    int sure_digits; /* those, less the doubtful cells */
    quad outline;
    nonet_scan scan;
} outcome;

typedef struct search {
    pyramid images;
    const nonet_stop *stop;
    const quad *wanted; /* the user's corners, or NULL */
    cell_reader reader;
    nonet_buffer taken; /* the outcome for each grid that earlier searches found */
    outcome best;
    float cut_area; /* of the largest clear grid that the picture cuts off */
    quad oversize;  /* the largest clear grid of more than nine by nine */
    nonet_status status;
} search;

/* Polls the stop. */
bool nonet_search_goes_on(search *state);

void nonet_find_grid(search *state);

/* The same, from these regions only, each of which is `cells` by `cells`. */
void nonet_find_grid_from(search *state, const quad *regions, int count, int cells);

/* Moves the best outcome to `taken`, with those of the picture's other grids, in reading order. */
void nonet_find_other_grids(search *state);

static inline outcome *taken_grids(const search *state) {
    return buffer_items(&state->taken);
}

static inline int taken_count(const search *state) {
    return (int)(state->taken.size / sizeof(outcome));
}

static inline bool is_taken(const search *state, const quad *outline) {
    for (int i = 0; i < taken_count(state); i++) {
        if (overlap(&taken_grids(state)[i].outline, outline)) {
            return true;
        }
    }
    return false;
}

/* With a `suspicion`, only a proper puzzle shows that the mesh is a grid after all. */
void nonet_judge_mesh(search *state, mesh *grid, nonet_refusal suspicion);

void nonet_refuse_grid(search *state, nonet_refusal cause, const quad *outline, float support);

#endif
