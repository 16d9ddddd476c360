/* The patterns, compiled for the general board. */
#define NONET_GENERAL_BOARD

// NOLINTBEGIN(bugprone-suspicious-include)
#include "logic/techniques/als.c"
#include "logic/techniques/als_links.c"
#include "logic/techniques/als_wings.c"
#include "logic/techniques/choices.c"
#include "logic/techniques/fish.c"
#include "logic/techniques/intersections.c"
#include "logic/techniques/singles.c"
#include "logic/techniques/subsets.c"
#include "logic/techniques/turbots.c"
#include "logic/techniques/w_wings.c"
#include "logic/techniques/wings.c"
// NOLINTEND(bugprone-suspicious-include)
