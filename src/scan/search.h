/* The search of one picture. find.c grows lattices from regions and proposes their meshes; judge.c
 * reads meshes and keeps the best reading, or the best reason for having none. */
#ifndef NONET_SCAN_SEARCH_H
#define NONET_SCAN_SEARCH_H

#include "scan/cells.h"

/* From worst to best. A reading is OVERRULED when it took the rules to make it proper. */
typedef enum grade { NOTHING, REFUSED, IMPROPER, OVERRULED, PROPER } grade;

typedef struct outcome {
    grade grade;
    float merit;     /* orders the outcomes of one grade */
    bool is_suspect; /* its lines alone did not show it to be a grid */
    int sure_digits; /* those that were read, less the doubtful cells */
    quad outline;
    nonet_scan scan;
} outcome;

typedef struct search {
    pyramid images;
    const nonet_stop *stop;
    const quad *wanted; /* the user's corners, or NULL */
    cell_reader reader;
    outcome best;
    float cut_area; /* of the largest clear grid that the picture cuts off */
    quad oversize;  /* the largest clear grid of more than nine by nine */
    nonet_status status;
} search;

/* Polls the stop. */
bool nonet_search_goes_on(search *state);

void nonet_find_grid(search *state);

/* With a `suspicion`, only a proper puzzle shows that the mesh is a grid after all. */
void nonet_judge_mesh(search *state, mesh *grid, nonet_refusal suspicion);

void nonet_refuse(search *state, nonet_refusal cause, const quad *outline, float support);

#endif
