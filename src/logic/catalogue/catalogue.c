#include "logic/steps/technique.h"

#include "logic/aic/aic.h"
#include "logic/logic.h"
#include "logic/techniques/techniques.h"

const technique_info nonet_techniques[TECHNIQUES] = {
    [ID_HIDDEN_SINGLE] = {"hidden-single", "Hidden single", NONET_FAMILY_SINGLE, .rating = 15,
                          .list = nonet_list_hidden_singles,
                          .summary = "Every row, column and box needs each digit once. If a digit "
                                     "has only one place left in one of them, it goes there. Pick "
                                     "a digit, and cross out the cells that see a copy of it."},
    [ID_NAKED_SINGLE] =
        {"naked-single", "Naked single", NONET_FAMILY_SINGLE, .rating = 23,
         .list = nonet_list_naked_singles,
         .summary =
             "A cell cannot repeat a digit of its row, column or box. If that rules out eight "
             "digits, it takes the ninth. Try the cells that see the most filled cells."},
    [ID_POINTING] = {"pointing", "Pointing", NONET_FAMILY_INTERSECTION, .rating = 26,
                     .list = nonet_list_pointing,
                     .summary =
                         "If a digit's places in a box all lie in one row or column, that line "
                         "gets the digit from this box. So the digit leaves the rest of the line."},
    [ID_CLAIMING] = {"claiming", "Claiming", NONET_FAMILY_INTERSECTION, .rating = 28,
                     .list = nonet_list_claiming,
                     .summary =
                         "If a digit's places in a row or column all lie in one box, that box gets "
                         "the digit from this line. So the digit leaves the rest of the box."},
    [ID_NAKED_PAIR] = {"naked-pair", "Naked pair", NONET_FAMILY_SUBSET, .rating = 30,
                       .list = nonet_list_naked_subsets, .size = 2,
                       .summary = "Two cells of a row, column or box have the same two candidates "
                                  "and no others. Whichever way round they go, they use up both "
                                  "digits, which leave the unit's other cells."},
    [ID_HIDDEN_PAIR] = {"hidden-pair", "Hidden pair", NONET_FAMILY_SUBSET, .rating = 34,
                        .list = nonet_list_hidden_subsets, .size = 2,
                        .summary =
                            "Two digits can only go in the same two cells of a row, column or box. "
                            "They must fill those cells, which lose all their other candidates."},
    [ID_NAKED_TRIPLE] = {"naked-triple", "Naked triple", NONET_FAMILY_SUBSET, .rating = 36,
                         .list = nonet_list_naked_subsets, .size = 3,
                         .summary =
                             "Three cells of a row, column or box have only three candidates "
                             "between them, though each need not have all three. They use up those "
                             "digits, which leave the unit's other cells."},
    [ID_HIDDEN_TRIPLE] =
        {"hidden-triple", "Hidden triple", NONET_FAMILY_SUBSET, .rating = 40,
         .list = nonet_list_hidden_subsets, .size = 3,
         .summary = "Three digits have only three places between them in a row, column or box. "
                    "They must fill those cells, which lose all their other candidates."},
    [ID_X_WING] = {"x-wing", "X-wing", NONET_FAMILY_FISH, .rating = 32, .list = nonet_list_fish,
                   .size = 2,
                   .summary =
                       "In each of two rows, a digit has two places, and they are in the same two "
                       "columns. It takes opposite corners of that rectangle, so it leaves the "
                       "rest of both columns. Rows and columns may swap roles."},
    [ID_SKYSCRAPER] = {"skyscraper", "Skyscraper", NONET_FAMILY_DIGIT, .rating = 40,
                       .list = nonet_list_turbots,
                       .summary =
                           "A digit has two places in each of two parallel lines. One end of each "
                           "is level with the other, so those cannot both hold it. Then one of the "
                           "two far ends does, and it leaves every cell that sees both."},
    [ID_TWO_STRING_KITE] = {"two-string-kite", "Two-string kite", NONET_FAMILY_DIGIT, .rating = 41,
                            .list = nonet_list_turbots,
                            .summary =
                                "A digit has two places in a row and two in a column. One end of "
                                "each is in the same box, so those cannot both hold it. Then one "
                                "of the two far ends does, and it leaves the cell that sees both."},
    [ID_TURBOT_FISH] =
        {"turbot-fish", "Turbot fish", NONET_FAMILY_DIGIT, .rating = 42, .list = nonet_list_turbots,
         .summary = "A digit has two places in each of two units, often a box and a line. One end "
                    "of each sees the other, so those cannot both hold it. Then one of the two far "
                    "ends does, and it leaves every cell that sees both."},
    [ID_XY_WING] = {"xy-wing", "XY-wing", NONET_FAMILY_WING, .rating = 42, .list = nonet_list_wings,
                    .size = 2,
                    .summary = "A pivot cell has the candidates X and Y. It sees a cell with X and "
                               "Z, and another with Y and Z. Whichever digit the pivot takes, one "
                               "of those two becomes Z. So Z leaves every cell that sees both."},
    [ID_XYZ_WING] = {"xyz-wing", "XYZ-wing", NONET_FAMILY_WING, .rating = 44,
                     .list = nonet_list_wings, .size = 3,
                     .summary = "A pivot cell has the candidates X, Y and Z. It sees a cell with X "
                                "and Z, and another with Y and Z. One of the three must be Z, so Z "
                                "leaves every cell that sees them all."},
    [ID_W_WING] = {"w-wing", "W-wing", NONET_FAMILY_WING, .rating = 44, .list = nonet_list_w_wings,
                   .summary = "Two cells that do not see each other both have just X and Y. If "
                              "both were X, some unit would lose its only two places for X. So one "
                              "of them is Y, and Y leaves every cell that sees both."},
    [ID_SWORDFISH] = {"swordfish", "Swordfish", NONET_FAMILY_FISH, .rating = 38,
                      .list = nonet_list_fish, .size = 3,
                      .summary = "In three rows, all the places for a digit lie in the same three "
                                 "columns. Those rows supply the digit to all three columns, so it "
                                 "leaves the rest of them. Rows and columns may swap roles."},
    [ID_EMPTY_RECTANGLE] =
        {"empty-rectangle", "Empty rectangle", NONET_FAMILY_DIGIT, .rating = 43,
         .list = nonet_list_empty_rectangles,
         .summary = "In a box, a digit's places make a cross or an L: one row and one column. A "
                    "line elsewhere has two places for it, one of them in line with an arm. Either "
                    "that pushes the box's digit into the other arm, or the line's far end holds "
                    "it. It leaves the cell where that arm meets the far end."},
    [ID_FINNED_X_WING] = {"finned-x-wing", "Finned X-wing", NONET_FAMILY_FISH, .rating = 43,
                          .list = nonet_list_finned_fish, .size = 2,
                          .summary =
                              "An X-wing is spoilt by a fin: one or two more places for the digit, "
                              "in the box of one corner. Either a fin holds the digit or the "
                              "X-wing works, so the X-wing still clears the cells that see the "
                              "fins. If that corner itself is missing, it is called sashimi."},
    [ID_UNIQUE_RECTANGLE] =
        {"unique-rectangle", "Unique rectangle", NONET_FAMILY_UNIQUENESS, .rating = 45,
         .list = nonet_list_unique_rectangles,
         .summary = "Four cells in two rows, two columns and two boxes cannot all end up with the "
                    "same two digits: they could swap, and the puzzle would have two solutions. So "
                    "some corner takes another digit. The six types are ways to use that; in the "
                    "simplest, only one corner has other candidates, and it loses the two."},
    [ID_REMOTE_PAIRS] = {"remote-pairs", "Remote pairs", NONET_FAMILY_WING, .rating = 45,
                         .list = nonet_list_remote_pairs,
                         .summary = "Four or more cells have the same two candidates, and each "
                                    "sees the next, so they take the two digits by turns. A cell "
                                    "that sees an odd one and an even one can hold neither digit."},
    [ID_BUG] = {"bug", "BUG", NONET_FAMILY_UNIQUENESS, .rating = 56, .list = nonet_list_bugs,
                .summary =
                    "If every empty cell had two candidates, and each candidate two places in its "
                    "row, column and box, the puzzle could not have just one solution. That is a "
                    "bivalue universal grave. So a candidate beyond it is true: if one cell has "
                    "three, it takes the one that appears three times in its row."},
    [ID_HIDDEN_RECTANGLE] =
        {"hidden-rectangle", "Hidden rectangle", NONET_FAMILY_UNIQUENESS, .rating = 47,
         .list = nonet_list_hidden_rectangles,
         .summary =
             "A rectangle in two boxes has a corner with just X and Y. In the row and the column "
             "of the opposite corner, X can only go in the rectangle. If that corner were Y, all "
             "four would be X and Y, which could swap and give two solutions. So it loses Y."},
    [ID_AVOIDABLE_RECTANGLE] =
        {"avoidable-rectangle", "Avoidable rectangle", NONET_FAMILY_UNIQUENESS, .rating = 47,
         .list = nonet_list_avoidable_rectangles,
         .summary =
             "Cells that you filled in count towards a unique rectangle too, as long as none is a "
             "given. If three corners in two boxes read X, Y, X, the fourth cannot be Y: the two "
             "digits could swap, and the puzzle would have two solutions. If two corners are still "
             "empty, and only Z in one of them can prevent that, Z leaves the cells that see "
             "both."},
    [ID_NAKED_QUAD] = {"naked-quad", "Naked quad", NONET_FAMILY_SUBSET, .rating = 50,
                       .list = nonet_list_naked_subsets, .size = 4,
                       .summary =
                           "Four cells of a row, column or box have only four candidates between "
                           "them. They use up those digits, which leave the unit's other cells."},
    [ID_HIDDEN_QUAD] =
        {"hidden-quad", "Hidden quad", NONET_FAMILY_SUBSET, .rating = 54,
         .list = nonet_list_hidden_subsets, .size = 4,
         .summary = "Four digits have only four places between them in a row, column or box. They "
                    "must fill those cells, which lose all their other candidates."},
    [ID_SIMPLE_COLOURING] =
        {"simple-colouring", "Simple colouring", NONET_FAMILY_DIGIT, .rating = 50,
         .list = nonet_list_colourings,
         .summary =
             "Wherever a digit has two places in a unit, give them opposite colours, and carry on "
             "from cell to cell. One colour holds the digit throughout. A colour that comes twice "
             "in a unit is the false one, and a cell that sees both colours loses the digit."},
    [ID_FINNED_SWORDFISH] =
        {"finned-swordfish", "Finned swordfish", NONET_FAMILY_FISH, .rating = 52,
         .list = nonet_list_finned_fish, .size = 3,
         .summary = "A swordfish is spoilt by fins: more places for the digit in its three lines, "
                    "all in one box. Either a fin holds the digit or the swordfish works, so the "
                    "swordfish still clears the cells that see the fins."},
    [ID_JELLYFISH] = {"jellyfish", "Jellyfish", NONET_FAMILY_FISH, .rating = 52,
                      .list = nonet_list_fish, .size = 4,
                      .summary = "In four rows, all the places for a digit lie in the same four "
                                 "columns. Those rows supply the digit to all four columns, so it "
                                 "leaves the rest of them. Rows and columns may swap roles."},
    [ID_FINNED_JELLYFISH] =
        {"finned-jellyfish", "Finned jellyfish", NONET_FAMILY_FISH, .rating = 58,
         .list = nonet_list_finned_fish, .size = 4,
         .summary = "A jellyfish is spoilt by fins: more places for the digit in its four lines, "
                    "all in one box. Either a fin holds the digit or the jellyfish works, so the "
                    "jellyfish still clears the cells that see the fins."},
    [ID_SUE_DE_COQ] =
        {"sue-de-coq", "Sue de Coq", NONET_FAMILY_ALS, .rating = 60, .list = nonet_list_sue_de_coq,
         .summary = "Where a line crosses a box, two cells have four candidates. Another cell of "
                    "the line has just two of them, and another cell of the box has the other two. "
                    "The four cells use all four digits, so the first two leave the rest of the "
                    "line, and the others the rest of the box. Larger sets work alike."},
    [ID_ALS_XZ] =
        {"als-xz", "ALS-XZ", NONET_FAMILY_ALS, .rating = 62, .list = nonet_list_als_xz,
         .summary = "An almost locked set (ALS) is some cells of a unit with one more digit than "
                    "cells, so it holds all its digits but one. If the Xs of two such sets all see "
                    "each other, one set goes without X and holds all the rest. So a digit Z that "
                    "both have is in one of them, and leaves the cells that see all their Zs."},
    [ID_ALS_XY_WING] = {"als-xy-wing", "ALS-XY-wing", NONET_FAMILY_ALS, .rating = 68,
                        .list = nonet_list_als_xy_wings,
                        .summary =
                            "An XY-wing made of almost locked sets, each of which holds all its "
                            "digits but one. The middle set holds X, which takes X from the first, "
                            "or Y, which takes Y from the last. So one of those two holds a digit "
                            "Z that both have, and Z leaves the cells that see all their Zs."},
    [ID_X_CHAIN] =
        {"x-chain", "X-chain", NONET_FAMILY_CHAIN, .rating = 66, .list = nonet_list_chains,
         .summary =
             "Follow one digit. Where a unit has two places for it, one being false makes the "
             "other true; a true one makes those it sees false. If the start being false makes the "
             "end true, one of the two holds the digit, and it leaves every cell that sees both."},
    [ID_XY_CHAIN] =
        {"xy-chain", "XY-chain", NONET_FAMILY_CHAIN, .rating = 68, .list = nonet_list_chains,
         .summary = "Follow cells that have two candidates, each seeing the next. If the first is "
                    "not Z, it is its other digit, which settles the next, and so on until the "
                    "last is Z. So one end is Z, and Z leaves every cell that sees both ends."},
    [ID_AIC] = {"aic", "Alternating chain", NONET_FAMILY_CHAIN, .rating = 70,
                .list = nonet_list_chains,
                .summary = "An alternating inference chain (AIC) takes two kinds of link by turns. "
                           "Strong: if this candidate is false, that one is true. Weak: if this is "
                           "true, that is false. With a strong link at each end, one of the ends "
                           "is true, so any candidate that clashes with both is false."},
    [ID_GROUPED_AIC] =
        {"grouped-aic", "Grouped chain", NONET_FAMILY_CHAIN, .rating = 73,
         .list = nonet_list_chains,
         .summary =
             "An alternating chain in which a link may end at a group: a digit's two or three "
             "places where a line crosses a box. The group is true if any of its cells holds the "
             "digit. One end of the chain is true, so whatever clashes with both is false."},
    [ID_ALS_CHAIN] =
        {"als-chain", "ALS chain", NONET_FAMILY_CHAIN, .rating = 75, .list = nonet_list_chains,
         .summary =
             "A row of almost locked sets, each of which holds all its digits but one. If the "
             "first goes without Z, it holds a digit that the next must then go without, and so on "
             "until the last holds Z. So Z leaves the cells that see all the Zs of both ends."},
    [ID_ALS_AIC] = {"als-aic", "Alternating chain with ALS", NONET_FAMILY_CHAIN, .rating = 77,
                    .list = nonet_list_chains,
                    .summary = "An alternating chain that passes through an almost locked set: "
                               "cells of a unit with one more digit than cells. If the set loses "
                               "one digit, it holds all the others, which is a strong link. One "
                               "end of the chain is true, so whatever clashes with both is false."},
    [ID_DEATH_BLOSSOM] =
        {"death-blossom", "Death blossom", NONET_FAMILY_CHAIN, .rating = 80,
         .list = nonet_list_chains,
         .summary = "Each candidate of a stem cell would take a digit from an almost locked set, "
                    "its petal, which must then hold all its other digits. If every petal has Z, "
                    "one of them holds it, so Z leaves the cells that see all their Zs."},
    [ID_DIRECT_POINTING] = {"direct-pointing", "Direct pointing", NONET_FAMILY_INTERSECTION,
                            .rating = 17,
                            .summary = "Pointing that at once leaves the digit one place in "
                                       "another box, so that it needs no pencil marks."},
    [ID_DIRECT_CLAIMING] = {"direct-claiming", "Direct claiming", NONET_FAMILY_INTERSECTION,
                            .rating = 19,
                            .summary = "Claiming that at once leaves the digit one place in "
                                       "another line, so that it needs no pencil marks."},
    [ID_DIRECT_HIDDEN_PAIR] =
        {"direct-hidden-pair", "Direct hidden pair", NONET_FAMILY_SUBSET, .rating = 20,
         .summary =
             "A hidden pair fills two cells, and so leaves a third digit one place in the unit."},
    [ID_DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", "Direct hidden triple",
                                 NONET_FAMILY_SUBSET, .rating = 25,
                                 .summary = "A hidden triple fills three cells, and so leaves a "
                                            "fourth digit one place in the unit."},
    [ID_UNIQUE_LOOP] = {"unique-loop", "Unique loop", NONET_FAMILY_UNIQUENESS, .rating = 46,
                        .summary =
                            "A unique rectangle with six or more corners: a loop with two cells in "
                            "each unit that it enters cannot end up with only two digits."},
    [ID_ALIGNED_PAIR_EXCLUSION] =
        {"aligned-pair-exclusion", "Aligned pair exclusion", NONET_FAMILY_EXCLUSION, .rating = 62,
         .summary = "Try each way to fill two cells. A candidate goes if every way that uses it "
                    "leaves nothing for a cell that sees both."},
    [ID_ALIGNED_TRIPLET_EXCLUSION] =
        {"aligned-triplet-exclusion", "Aligned triplet exclusion", NONET_FAMILY_EXCLUSION,
         .rating = 75,
         .summary = "Try each way to fill three cells. A candidate goes if every way that uses it "
                    "leaves nothing for a cell that sees them all."},
    [ID_NISHIO] = {"nishio", "Nishio", NONET_FAMILY_FORCING, .rating = 75,
                   .summary = "Suppose that a cell holds a digit, and follow that digit alone. If "
                              "some unit is left with no place for it, the cell loses it."},
    [ID_CELL_FORCING_CHAIN] =
        {"cell-forcing-chain", "Cell forcing chain", NONET_FAMILY_FORCING, .rating = 80,
         .summary =
             "Try each candidate of a cell in turn. Whatever follows from all of them is true."},
    [ID_UNIT_FORCING_CHAIN] = {"unit-forcing-chain", "Unit forcing chain", NONET_FAMILY_FORCING,
                               .rating = 80,
                               .summary = "Try each place for a digit in a unit in turn. Whatever "
                                          "follows from all of them is true."},
    [ID_DYNAMIC_FORCING_CHAIN] =
        {"dynamic-forcing-chain", "Dynamic forcing chain", NONET_FAMILY_FORCING, .rating = 85,
         .summary = "Suppose something and follow all that it forces, remembering each removal on "
                    "the way, until it fails or every case agrees."},
    [ID_NESTED_FORCING_CHAIN] = {"nested-forcing-chain", "Nested forcing chain",
                                 NONET_FAMILY_FORCING, .rating = 95,
                                 .summary =
                                     "A forcing chain that needs other chains to get on from what "
                                     "it supposes. Only the very hardest puzzles call for one."},
    [ID_CAGE_COMBINATION] =
        {"cage-combination", "Cage combination", NONET_FAMILY_RULE, .rating = 14,
         .summary = "Only a few sets of different digits make a cage's sum: 17 in two "
                    "cells must be 8 and 9. Drop the sets that its cells cannot hold. "
                    "A candidate that fits none of the rest goes."},
    [ID_RULE] = {"rule", "Rule", NONET_FAMILY_RULE, .rating = 14,
                 .summary =
                     "Take one thermometer, arrow, dot or other rule, and see how its cells could "
                     "be filled. A candidate that has no part in any of those ways goes."},
    [ID_REQUIRED_DIGIT] = {"required-digit", "Required digit", NONET_FAMILY_RULE, .rating = 22,
                           .summary = "If every way to fill a cage or a line uses some digit, that "
                                      "digit leaves each cell that sees all its places there."},
    [ID_RULE_OF_45] = {"rule-of-45", "Rule of 45", NONET_FAMILY_RULE, .rating = 24,
                       .summary =
                           "A row, column or box of nine cells adds up to 45. Take away the cages "
                           "inside it, and you have the sum of the cells left over, the innies. Or "
                           "add up the cages that cover it, for the sum of the cells that stick "
                           "out, the outies. Several units together work alike."},
    [ID_LEFTOVERS] = {"leftovers", "Law of leftovers", NONET_FAMILY_RULE, .rating = 24,
                      .summary = "In a jigsaw, take some rows and as many regions. Both hold the "
                                 "same digits. So the cells that are only in the rows hold the "
                                 "same digits as those that are only in the regions."},
    [ID_PEER_POINTING] = {"peer-pointing", "Pointing by a rule", NONET_FAMILY_INTERSECTION,
                          .rating = 28,
                          .summary =
                              "If a candidate is ruled out wherever a unit puts some digit, "
                              "whether by a cage, a knight's move or a dot, the candidate goes."},
    [ID_RULE_IN_UNIT] =
        {"rule-in-unit", "Rule within a unit", NONET_FAMILY_RULE, .rating = 45,
         .summary =
             "Cages and lines must leave the rest of their row, column or box a way to be filled. "
             "Drop the combinations that do not, and the candidates that need them."},
    [ID_RULES_TOGETHER] =
        {"rules-together", "Two rules together", NONET_FAMILY_RULE, .rating = 50,
         .summary = "Two cages or lines that overlap, or see each other, must both be filled at "
                    "once. A candidate goes if no pair of their combinations has it."},
    [ID_SUPPOSITION] =
        {"supposition", "Supposition", NONET_FAMILY_FORCING, .rating = 85,
         .summary = "Suppose a candidate, and follow the singles and the rules from it. If a cell, "
                    "a unit or a rule is left with no way to be filled, the candidate goes."},
    [ID_SEARCH] = {"search", "Search", NONET_FAMILY_FORCING, .rating = 120,
                   .summary = "When no reasoning is short enough for a person, a search through "
                              "all the possibilities gives one digit."},
};

const technique_info *nonet_technique_with_id(const char *id) {
    for (const technique_info *row = nonet_techniques; row < nonet_techniques + TECHNIQUES; row++) {
        if (strcmp(row->id, id) == 0) {
            return row;
        }
    }
    return NULL;
}

const char *nonet_family_name(nonet_family family) {
    static const char *const names[] = {"single",  "intersection", "subset",    "fish",
                                        "wing",    "uniqueness",   "exclusion", "chain",
                                        "forcing", "digit",        "als",       "rule"};
    return (unsigned)family < sizeof names / sizeof *names ? names[family] : NULL;
}

const char *nonet_role_name(nonet_role role) {
    static const char *const names[] = {"pattern", "support", "assumption", "on", "off"};
    return (unsigned)role < sizeof names / sizeof *names ? names[role] : NULL;
}
