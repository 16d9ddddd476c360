/* The ids of the techniques, of which the rating's order and the teacher's are lists. Their table
 * is filled in by catalogue/, which alone knows every lister. */
#ifndef NONET_LOGIC_STEPS_TECHNIQUE_H
#define NONET_LOGIC_STEPS_TECHNIQUE_H

#include <nonet.h>

/* In the order in which they are best learnt. */
typedef enum technique_id {
    ID_HIDDEN_SINGLE,
    ID_NAKED_SINGLE,
    ID_POINTING,
    ID_CLAIMING,
    ID_NAKED_PAIR,
    ID_HIDDEN_PAIR,
    ID_NAKED_TRIPLE,
    ID_HIDDEN_TRIPLE,
    ID_X_WING,
    ID_SKYSCRAPER,
    ID_TWO_STRING_KITE,
    ID_TURBOT_FISH,
    ID_XY_WING,
    ID_XYZ_WING,
    ID_W_WING,
    ID_SWORDFISH,
    ID_EMPTY_RECTANGLE,
    ID_FINNED_X_WING,
    ID_UNIQUE_RECTANGLE,
    ID_REMOTE_PAIRS,
    ID_BUG,
    ID_HIDDEN_RECTANGLE,
    ID_AVOIDABLE_RECTANGLE,
    ID_NAKED_QUAD,
    ID_HIDDEN_QUAD,
    ID_SIMPLE_COLOURING,
    ID_FINNED_SWORDFISH,
    ID_JELLYFISH,
    ID_FINNED_JELLYFISH,
    ID_SUE_DE_COQ,
    ID_ALS_XZ,
    ID_ALS_XY_WING,
    ID_X_CHAIN,
    ID_XY_CHAIN,
    ID_AIC,
    ID_GROUPED_AIC,
    ID_ALS_CHAIN,
    ID_ALS_AIC,
    ID_DEATH_BLOSSOM,

    /* These have no lister: they come from the searches of the rating scale. */
    ID_DIRECT_POINTING,
    ID_DIRECT_CLAIMING,
    ID_DIRECT_HIDDEN_PAIR,
    ID_DIRECT_HIDDEN_TRIPLE,
    ID_UNIQUE_LOOP,
    ID_ALIGNED_PAIR_EXCLUSION,
    ID_ALIGNED_TRIPLET_EXCLUSION,
    ID_NISHIO,
    ID_CELL_FORCING_CHAIN,
    ID_UNIT_FORCING_CHAIN,
    ID_DYNAMIC_FORCING_CHAIN,
    ID_NESTED_FORCING_CHAIN,

    /* These are for puzzles with further rules. */
    ID_CAGE_COMBINATION,
    ID_RULE,
    ID_REQUIRED_DIGIT,
    ID_RULE_OF_45,
    ID_LEFTOVERS,
    ID_PEER_POINTING,
    ID_RULE_IN_UNIT,
    ID_RULES_TOGETHER,
    ID_SUPPOSITION,
    ID_SEARCH,
    TECHNIQUES,
} technique_id;

typedef struct step_search step_search;

/* Offers every step of `search->technique` in the position; see search.h. */
typedef void step_lister(step_search *search);

typedef struct technique_info {
    const char *id, *name;
    nonet_family family;
    int rating;        /* the scale's own where it knows the technique, and otherwise an estimate */
    step_lister *list; /* NULL for those that only the rating scale looks for */
    int size;          /* for a lister that serves several rows */
    const char *summary; /* how it works, in a few sentences for a learner */
} technique_info;

extern const technique_info nonet_techniques[TECHNIQUES];

static inline technique_id id_of_technique(const technique_info *technique) {
    return (technique_id)(technique - nonet_techniques);
}

/* The row with this id, or NULL. */
const technique_info *nonet_technique_with_id(const char *id);

#endif
