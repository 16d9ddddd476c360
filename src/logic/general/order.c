#include "logic/general/workspace.h"

#include "logic/techniques/techniques.h"

/* The seeds of generated puzzles depend on what each level's techniques remove in all. */
const general_rung nonet_general_order[] = {
    {NONET_LEVEL_EASY, ID_HIDDEN_SINGLE, nonet_list_hidden_singles},
    {NONET_LEVEL_EASY, ID_NAKED_SINGLE, nonet_list_naked_singles},
    {NONET_LEVEL_EASY, ID_CAGE_COMBINATION, nonet_list_cage_combinations},
    {NONET_LEVEL_EASY, ID_RULE, nonet_list_rules},

    {NONET_LEVEL_MEDIUM, ID_RULE_OF_45, nonet_list_small_sums},
    {NONET_LEVEL_MEDIUM, ID_REQUIRED_DIGIT, nonet_list_required_digits},
    {NONET_LEVEL_MEDIUM, ID_POINTING, nonet_list_pointing},
    {NONET_LEVEL_MEDIUM, ID_CLAIMING, nonet_list_claiming},
    {NONET_LEVEL_MEDIUM, ID_PEER_POINTING, nonet_list_peer_pointing},
    {NONET_LEVEL_MEDIUM, ID_LEFTOVERS, nonet_list_leftovers},

    {NONET_LEVEL_HARD, ID_NAKED_PAIR, nonet_list_naked_subsets},
    {NONET_LEVEL_HARD, ID_HIDDEN_PAIR, nonet_list_hidden_subsets},
    {NONET_LEVEL_HARD, ID_RULE_OF_45, nonet_list_middling_sums},
    {NONET_LEVEL_HARD, ID_NAKED_TRIPLE, nonet_list_naked_subsets},
    {NONET_LEVEL_HARD, ID_HIDDEN_TRIPLE, nonet_list_hidden_subsets},
    {NONET_LEVEL_HARD, ID_X_WING, nonet_list_fish},

    {NONET_LEVEL_EXPERT, ID_NAKED_QUAD, nonet_list_naked_subsets},
    {NONET_LEVEL_EXPERT, ID_RULE_IN_UNIT, nonet_list_rules_in_units},
    {NONET_LEVEL_EXPERT, ID_SKYSCRAPER, nonet_list_turbots},
    {NONET_LEVEL_EXPERT, ID_TWO_STRING_KITE, nonet_list_turbots},
    {NONET_LEVEL_EXPERT, ID_TURBOT_FISH, nonet_list_turbots},
    {NONET_LEVEL_EXPERT, ID_XY_WING, nonet_list_wings},
    {NONET_LEVEL_EXPERT, ID_XYZ_WING, nonet_list_wings},
    {NONET_LEVEL_EXPERT, ID_W_WING, nonet_list_w_wings},
    {NONET_LEVEL_EXPERT, ID_SWORDFISH, nonet_list_fish},
    {NONET_LEVEL_EXPERT, ID_HIDDEN_QUAD, nonet_list_hidden_subsets},
    {NONET_LEVEL_EXPERT, ID_JELLYFISH, nonet_list_fish},
    {NONET_LEVEL_EXPERT, ID_RULE_OF_45, nonet_list_large_sums},
    {NONET_LEVEL_EXPERT, ID_RULES_TOGETHER, nonet_list_rules_together},
    {NONET_LEVEL_EXPERT, ID_RULE_IN_UNIT, nonet_list_whole_units},

    {NONET_LEVEL_EXTREME, ID_RULE, nonet_list_whole_lines},
};

const int nonet_general_rungs = sizeof nonet_general_order / sizeof *nonet_general_order;
