/* The table of techniques, in the order that a rating tries them. */
#ifndef NONET_LOGIC_CATALOGUE_H
#define NONET_LOGIC_CATALOGUE_H

#include "logic/deduction.h"

typedef struct step_draft step_draft;
typedef void step_describer(step_draft *draft, const found_step *deduction);

typedef struct technique_name {
    const char *name, *id;
} technique_name;

struct technique_info {
    int rating; /* its lowest */
    nonet_family family;
    const technique_name *names; /* one for each variant */
    int name_count;
    technique_finder *find;
    step_describer *describe;
    int size;
    int16_t redundant_from; /* a rating that has reached this gets the same result by other means */
    bool hints_only;        /* no part of the scale: ratings and explanations pass it over */
};

enum { TECHNIQUES = 35, FIRST_UNIQUENESS_RATING = 45, FIRST_CHAIN_RATING = 65 };

extern const technique_info nonet_techniques[];

static inline const char *name_of(const found_step *deduction) {
    return deduction->technique->names[deduction->variant].name;
}

/* The id that goes with a technique's name, or NULL. */
const char *nonet_technique_id(const char *name);

#endif
