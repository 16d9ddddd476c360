#include "logic/rating/scale.h"

#include "logic/chains/finders.h"
#include "logic/guided/guided.h"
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
#define BY(finder) .find = nonet_find_##finder
#define BY_SUBSET(finder) BY(finder), .is_subset = true
#define BY_CHAIN(finder) BY(finder), .describe = nonet_describe_scale_chain

/* The first rung that finds anything gives the step. Ratings, and through them the generator's
 * seeds, depend on this order, so any new rung must be `hints_only`. */
const scale_rung nonet_scale[] = {
    {10, NAMED("Last empty cell", ID_HIDDEN_SINGLE), BY(last_cell), .redundant_from = 15},
    {12, NAMED("Hidden single", ID_HIDDEN_SINGLE), BY(hidden_in_box), .redundant_from = 12},
    {15, NAMED("Hidden single", ID_HIDDEN_SINGLE), BY(hidden_in_line), .redundant_from = 15},
    {23, NAMED("Naked single", ID_NAKED_SINGLE), BY(lone_mark), .hints_only = true},
    {17, NAMED("Direct pointing", ID_DIRECT_POINTING), BY(direct_pointing), .redundant_from = 26},
    /* The band's third box gives the same digit sooner, by a single or by direct pointing. */
    {19, NAMED("Direct claiming", ID_DIRECT_CLAIMING), BY(direct_claiming), .redundant_from = 12},
    {20, NAMED("Direct hidden pair", ID_DIRECT_HIDDEN_PAIR), BY_SUBSET(direct_subset), .size = 2,
     .redundant_from = 34},
    {23, NAMED("Naked single", ID_NAKED_SINGLE), BY(naked_single), .redundant_from = 23},
    {25, NAMED("Direct hidden triple", ID_DIRECT_HIDDEN_TRIPLE), BY_SUBSET(direct_subset),
     .size = 3, .redundant_from = 40},
    {26, NAMED("Pointing", ID_POINTING), BY(pointing), .redundant_from = 26},
    {28, NAMED("Claiming", ID_CLAIMING), BY(claiming), .redundant_from = 28},
    {30, NAMED("Naked pair", ID_NAKED_PAIR), BY_SUBSET(naked_subset), .size = 2},
    {32, NAMED("X-wing", ID_X_WING), BY_SUBSET(fish), .size = 2},
    {34, NAMED("Hidden pair", ID_HIDDEN_PAIR), BY_SUBSET(hidden_subset), .size = 2},
    {36, NAMED("Naked triple", ID_NAKED_TRIPLE), BY_SUBSET(naked_subset), .size = 3},
    {38, NAMED("Swordfish", ID_SWORDFISH), BY_SUBSET(fish), .size = 3},
    {40, NAMED("Hidden triple", ID_HIDDEN_TRIPLE), BY_SUBSET(hidden_subset), .size = 3},
    {42, NAMED("XY-wing", ID_XY_WING), BY(wing), .size = 2},
    {44, NAMED("XYZ-wing", ID_XYZ_WING), BY(wing), .size = 3},
    {45,
     VARIANTS(FOUR_TYPES("Unique rectangle", ID_UNIQUE_RECTANGLE),
              FOUR_TYPES("Unique loop", ID_UNIQUE_LOOP)),
     BY(unique_loop)},
    {50, NAMED("Naked quad", ID_NAKED_QUAD), BY_SUBSET(naked_subset), .size = 4},
    {52, NAMED("Jellyfish", ID_JELLYFISH), BY_SUBSET(fish), .size = 4},
    {54, NAMED("Hidden quad", ID_HIDDEN_QUAD), BY_SUBSET(hidden_subset), .size = 4},
    {56, VARIANTS(FOUR_TYPES("BUG", ID_BUG)), BY(bug)},
    {62, NAMED("Aligned pair exclusion", ID_ALIGNED_PAIR_EXCLUSION), BY(exclusion), .size = 2},
    {65,
     VARIANTS([X_CYCLE] = {"X-cycle", ID_X_CHAIN}, [Y_CYCLE] = {"Y-cycle", ID_XY_CHAIN},
              [MIXED_CYCLE] = {"Alternating cycle", ID_AIC}, [X_CHAIN] = {"X-chain", ID_X_CHAIN},
              [MIXED_CHAIN] = {"Alternating chain", ID_AIC}),
     BY_CHAIN(guided_chain)},
    {75, NAMED("Aligned triplet exclusion", ID_ALIGNED_TRIPLET_EXCLUSION), BY(exclusion),
     .size = 3},
    {75, VARIANTS([CONTRADICTION] = {"Nishio", ID_NISHIO}), BY_CHAIN(nishio)},
    {80,
     VARIANTS([CELL_CHAIN] = {"Cell forcing chain", ID_CELL_FORCING_CHAIN},
              [UNIT_CHAIN] = {"Unit forcing chain", ID_UNIT_FORCING_CHAIN}),
     BY_CHAIN(static_chain)},
    {85, FORCING("Dynamic", "", ID_DYNAMIC_FORCING_CHAIN), BY_CHAIN(dynamic_chain)},
    {90, FORCING("Dynamic", " with patterns", ID_DYNAMIC_FORCING_CHAIN), BY_CHAIN(dynamic_chain),
     .size = 1},
    {95, FORCING("Nested", "", ID_NESTED_FORCING_CHAIN), BY_CHAIN(dynamic_chain), .size = 2},
    {100, FORCING("Nested", "", ID_NESTED_FORCING_CHAIN), BY_CHAIN(dynamic_chain), .size = 3},
    {105, FORCING("Nested", "", ID_NESTED_FORCING_CHAIN), BY_CHAIN(dynamic_chain), .size = 4},
    {110, FORCING("Nested", "", ID_NESTED_FORCING_CHAIN), BY_CHAIN(dynamic_chain), .size = 5},
};

_Static_assert(sizeof nonet_scale / sizeof *nonet_scale == RUNGS, "RUNGS counts the rungs");
