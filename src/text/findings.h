/* The puzzles and faults that have been recognised, and wait to be handed out. */
#ifndef NONET_TEXT_FINDINGS_H
#define NONET_TEXT_FINDINGS_H

#include "grid/grid.h"
#include "text/names.h"

enum { FAULT_SIZE = 200, MOST_FINDINGS = 48 };

typedef struct finding {
    uint64_t line;
    bool has_marks;
    nonet_grid givens;
    nonet_candidates marks;
    nonet_grid entries;
    nonet_candidates eliminated;
    span source; /* the part of its line that it was read from, if known */
    bool has_fields;
    char fault[FAULT_SIZE]; /* empty for a puzzle */
} finding;

/* Files keep solutions beside their puzzles. This is what the surroundings say about a grid. */
typedef enum standing {
    STANDING_PUZZLE,
    STANDING_UNKNOWN, /* a solution if it completes the grid before it */
    STANDING_TITLED,  /* under a title such as "Solution:" */
    STANDING_KEYED,   /* under a key such as "solution" */
    STANDING_ASIDE,   /* a player's progress, or the like */
} standing;

typedef struct findings {
    finding queue[MOST_FINDINGS];
    int first, count;
    bool holds_last; /* what follows in the same object may still change it */

    standing context; /* overrides a finding's own role, unless it is STANDING_PUZZLE */
    bool any_kept, any_solution;
    bool awaits_solution; /* the last finding was kept, and was not a full grid */
    bool knows_previous;
    nonet_grid previous;
} findings;

static inline void clear_finding(finding *draft) {
    *draft = (finding){.line = draft->line};
}

/* A clean finding to fill in. It counts only once it is kept. */
finding *nonet_draft(findings *found, uint64_t line);

/* Queues the draft, unless it is a solution or an aside. */
void nonet_keep(findings *found, standing own);

/* The oldest finding, valid until the next draft, or NULL. */
const finding *nonet_take_finding(findings *found);

/* Makes this a fault. The format is nonet_format's. Returns true, which is what a recogniser
 * returns when it has found something. */
bool nonet_fault(finding *out, const char *format, ...);

/* The faults that several forms share. */
bool nonet_fault_in_count(finding *out, int cells);
bool nonet_fault_in_size(finding *out, int side);
bool nonet_fault_in_cell(finding *out, int cell, span text);
bool nonet_fault_passed_on(finding *out);

/* Sets the givens from the marks. */
void nonet_use_marks(finding *out);

bool nonet_names_solution(span name);

#endif
