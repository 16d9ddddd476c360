/* The alternating chains, compiled for the general board. */
#define NONET_GENERAL_BOARD

// NOLINTBEGIN(bugprone-suspicious-include)
#include "logic/aic/aic.c"
#include "logic/aic/graph.c"
#include "logic/aic/walk.c"
#include "logic/aic/wording.c"
// NOLINTEND(bugprone-suspicious-include)
