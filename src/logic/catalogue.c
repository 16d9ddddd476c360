#include "logic/catalogue.h"

#include "logic/steps/draft.h"
#include "logic/techniques/techniques.h"

#define NAME_LIST(...) ((const technique_name[]){__VA_ARGS__})
#define VARIANTS(...)                                                                              \
    .names = NAME_LIST(__VA_ARGS__),                                                               \
    .name_count = sizeof NAME_LIST(__VA_ARGS__) / sizeof(technique_name)
#define NAMED(name, id) VARIANTS({name, id})
#define FOUR_TYPES(name, id)                                                                       \
    {name " type 1", id}, {name " type 2", id}, {name " type 3", id}, {                            \
        name " type 4", id                                                                         \
    }
#define FORCING(prefix, suffix, id)                                                                \
    VARIANTS([DOUBLE_CHAIN] = {prefix " double forcing chain" suffix, id},                         \
             [CELL_CHAIN] = {prefix " cell forcing chain" suffix, id},                             \
             [UNIT_CHAIN] = {prefix " unit forcing chain" suffix, id},                             \
             [CONTRADICTION] = {prefix " contradiction chain" suffix, id})
#define BY(family_name, finder, describer)                                                         \
    .family = NONET_FAMILY_##family_name, .find = nonet_find_##finder,                             \
    .describe = nonet_describe_##describer

/* The first row that finds anything gives the step. Ratings, and through them the generator's
 * seeds, depend on this order, so any new row must be `hints_only`. */
const technique_info nonet_techniques[] = {
    {10, NAMED("Last empty cell", "hidden-single"), BY(SINGLE, last_cell, last_cell),
     .redundant_from = 15},
    {12, NAMED("Hidden single", "hidden-single"), BY(SINGLE, hidden_in_box, hidden_single),
     .redundant_from = 12},
    {15, NAMED("Hidden single", "hidden-single"), BY(SINGLE, hidden_in_line, hidden_single),
     .redundant_from = 15},
    {23, NAMED("Naked single", "naked-single"), BY(SINGLE, lone_mark, naked_single),
     .hints_only = true},
    {17, NAMED("Direct pointing", "direct-pointing"),
     BY(INTERSECTION, direct_pointing, intersection), .redundant_from = 26},
    {19, NAMED("Direct claiming", "direct-claiming"),
     BY(INTERSECTION, direct_claiming, intersection), .redundant_from = 28},
    {20, NAMED("Direct hidden pair", "direct-hidden-pair"),
     BY(SUBSET, direct_subset, hidden_subset), .size = 2, .redundant_from = 34},
    {23, NAMED("Naked single", "naked-single"), BY(SINGLE, naked_single, naked_single),
     .redundant_from = 23},
    {25, NAMED("Direct hidden triple", "direct-hidden-triple"),
     BY(SUBSET, direct_subset, hidden_subset), .size = 3, .redundant_from = 40},
    {26, NAMED("Pointing", "pointing"), BY(INTERSECTION, pointing, intersection)},
    {28, NAMED("Claiming", "claiming"), BY(INTERSECTION, claiming, intersection)},
    {30, NAMED("Naked pair", "naked-pair"), BY(SUBSET, naked_subset, naked_subset), .size = 2},
    {32, NAMED("X-wing", "x-wing"), BY(FISH, fish, fish), .size = 2},
    {34, NAMED("Hidden pair", "hidden-pair"), BY(SUBSET, hidden_subset, hidden_subset), .size = 2},
    {36, NAMED("Naked triple", "naked-triple"), BY(SUBSET, naked_subset, naked_subset), .size = 3},
    {38, NAMED("Swordfish", "swordfish"), BY(FISH, fish, fish), .size = 3},
    {40, NAMED("Hidden triple", "hidden-triple"), BY(SUBSET, hidden_subset, hidden_subset),
     .size = 3},
    {42, NAMED("XY-wing", "xy-wing"), BY(WING, wing, wing), .size = 2},
    {44, NAMED("XYZ-wing", "xyz-wing"), BY(WING, wing, wing), .size = 3},
    {45,
     VARIANTS(FOUR_TYPES("Unique rectangle", "unique-rectangle"),
              FOUR_TYPES("Unique loop", "unique-loop")),
     BY(UNIQUENESS, unique_loop, unique_loop)},
    {50, NAMED("Naked quad", "naked-quad"), BY(SUBSET, naked_subset, naked_subset), .size = 4},
    {52, NAMED("Jellyfish", "jellyfish"), BY(FISH, fish, fish), .size = 4},
    {54, NAMED("Hidden quad", "hidden-quad"), BY(SUBSET, hidden_subset, hidden_subset), .size = 4},
    {56, VARIANTS(FOUR_TYPES("BUG", "bug")), BY(UNIQUENESS, bug, bug)},
    {62, NAMED("Aligned pair exclusion", "aligned-pair-exclusion"),
     BY(EXCLUSION, exclusion, exclusion), .size = 2},
    {65,
     VARIANTS([X_CYCLE] = {"X-cycle", "x-chain"}, [Y_CYCLE] = {"Y-cycle", "xy-chain"},
              [MIXED_CYCLE] = {"Alternating cycle", "aic"}, [X_CHAIN] = {"X-chain", "x-chain"},
              [MIXED_CHAIN] = {"Alternating chain", "aic"}),
     BY(CHAIN, simple_chain, chain)},
    {75, NAMED("Aligned triplet exclusion", "aligned-triplet-exclusion"),
     BY(EXCLUSION, exclusion, exclusion), .size = 3},
    {75, VARIANTS([CONTRADICTION] = {"Nishio", "nishio"}), BY(FORCING, nishio, chain)},
    {80,
     VARIANTS([CELL_CHAIN] = {"Cell forcing chain", "cell-forcing-chain"},
              [UNIT_CHAIN] = {"Unit forcing chain", "unit-forcing-chain"}),
     BY(FORCING, static_chain, chain)},
    {85, FORCING("Dynamic", "", "dynamic-forcing-chain"), BY(FORCING, dynamic_chain, chain)},
    {90, FORCING("Dynamic", " with patterns", "dynamic-forcing-chain"),
     BY(FORCING, dynamic_chain, chain), .size = 1},
    {95, FORCING("Nested", "", "nested-forcing-chain"), BY(FORCING, dynamic_chain, chain),
     .size = 2},
    {100, FORCING("Nested", "", "nested-forcing-chain"), BY(FORCING, dynamic_chain, chain),
     .size = 3},
    {105, FORCING("Nested", "", "nested-forcing-chain"), BY(FORCING, dynamic_chain, chain),
     .size = 4},
    {110, FORCING("Nested", "", "nested-forcing-chain"), BY(FORCING, dynamic_chain, chain),
     .size = 5},
};

_Static_assert(sizeof nonet_techniques / sizeof *nonet_techniques == TECHNIQUES,
               "TECHNIQUES counts the rows");

const char *nonet_technique_id(const char *name) {
    for (const technique_info *row = nonet_techniques; row < nonet_techniques + TECHNIQUES; row++) {
        for (int i = 0; i < row->name_count; i++) {
            if (row->names[i].name && strcmp(row->names[i].name, name) == 0) {
                return row->names[i].id;
            }
        }
    }
    return NULL;
}
