/* The rating's order: the rungs of the scale, each a search for the first step of some ids. */
#ifndef NONET_LOGIC_RATING_SCALE_H
#define NONET_LOGIC_RATING_SCALE_H

#include "logic/steps/finder.h"

typedef struct technique_name {
    const char *name;
    technique_id id;
} technique_name;

typedef struct scale_rung {
    int rating; /* its lowest */
    int name_count;
    const technique_name *names; /* one for each variant */
    technique_finder *find;
    step_describer *describe; /* for a finder that names none */
    int size;
    int16_t redundant_from; /* a rating that has reached this gets the same result by other means */
    bool is_subset;         /* or a fish, which is a subset of the lines of a digit */
    bool hints_only;        /* no part of the scale: ratings and explanations pass it over */
} scale_rung;

enum { RUNGS = 35 };

enum {
    BOX_SINGLE_RATING = 12,
    LINE_SINGLE_RATING = 15,
    NAKED_SINGLE_RATING = 23,
    POINTING_RATING = 26,
    CLAIMING_RATING = 28,
    FIRST_GUIDED_RATING = 30,
    FIRST_UNIQUENESS_RATING = 45, /* by which the solution must be known to be the only one */
    FIRST_CHAIN_RATING = 65,
};

extern const scale_rung nonet_scale[];

#endif
