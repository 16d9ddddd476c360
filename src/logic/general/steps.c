/* The making of steps, compiled for the general board. */
#define NONET_GENERAL_BOARD

// NOLINTBEGIN(bugprone-suspicious-include)
#include "logic/board/consistent.c"
#include "logic/steps/builder.c"
#include "logic/steps/found_step.c"
#include "logic/steps/list.c"
#include "logic/steps/search.c"
#include "logic/steps/show.c"
#include "logic/steps/text.c"
#include "logic/steps/write.c"
// NOLINTEND(bugprone-suspicious-include)
