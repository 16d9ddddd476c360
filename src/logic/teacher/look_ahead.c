/* Looking ahead: where a position leads, without the steps that take it there. */
#include "logic/teacher/teacher.h"

static bool take_easiest(step_search *search, logic_board *board, teaching_tier last) {
    for (teaching_tier tier = BASIC; tier <= last; tier++) {
        for (const technique_id *id = nonet_teaching_order[tier]; *id != TECHNIQUES; id++) {
            if (nonet_take_all_steps(search, board, *id)) {
                return true;
            }
        }
    }
    return false;
}

void nonet_look_ahead(step_search *search, logic_board *board, teaching_tier last) {
    do {
        place_all_singles(board);
    } while (board->empty_cells && take_easiest(search, board, last));
}
