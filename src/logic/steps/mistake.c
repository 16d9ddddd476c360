#include "logic/logic.h"

#include "grid/format.h"
#include "grid/grid.h"

void nonet_judge_cell(nonet_hint *hint, nonet_mistake *mistakes, nonet_buffer *text,
                      judged_cell cell) {
    bool wrong_entry = cell.entry && cell.entry != cell.solved;
    bool wrong_marks = !cell.entry && !cell.given && cell.eliminated & digit_bit(cell.solved);
    if (!wrong_entry && !wrong_marks) {
        return;
    }
    nonet_format(text, hint->mistake_count ? "\n" : "");
    if (wrong_entry) {
        nonet_format(text, "The %D in %C is wrong.", cell.entry, hint->size, cell.cell);
    } else {
        nonet_format(text, "The pencil marks in %C have lost the right digit.", hint->size,
                     cell.cell);
    }
    mistakes[hint->mistake_count++] =
        (nonet_mistake){cell.cell, wrong_entry ? NONET_MISTAKE_ENTRY : NONET_MISTAKE_MARKS};
}
