/* Orders repairs by how likely it is that they undo a slip made in copying. */
#include "check/slips/slips.h"
#include "grid/symmetry.h"

/* How many of the half turn and the reflections keep the pattern of givens. */
static int symmetries_of(const nonet_grid *givens) {
    int count = 0;
    for (cell_map map = MAP_HALF_TURN; map < CELL_MAPS; map++) {
        count += keeps_pattern(map, givens);
    }
    return count;
}

/* Neighbours on a keyboard, and digits that look alike on paper. */
static bool easily_confused(int a, int b) {
    static const uint8_t alike[][2] = {{1, 7}, {2, 7}, {3, 5}, {3, 8}, {3, 9},
                                       {4, 9}, {5, 8}, {6, 8}, {6, 9}};
    int low = a < b ? a : b;
    int high = a < b ? b : a;
    for (size_t i = 0; i < sizeof alike / sizeof *alike; i++) {
        if (alike[i][0] == low && alike[i][1] == high) {
            return true;
        }
    }
    return high - low == 1;
}

/* A given can be left out in one way and mistyped in eight, so an omission is likelier than any
 * one wrong digit. A given that comes from nowhere is rarest. */
enum { INVENTED, MISTYPED, CONFUSED, LEFT_OUT, SLIPS };

static int slip_undone_by(const nonet_repair *repair) {
    if (!repair->digit) {
        return INVENTED;
    }
    if (!repair->previous) {
        return LEFT_OUT;
    }
    return easily_confused(repair->digit, repair->previous) ? CONFUSED : MISTYPED;
}

void nonet_rank_repairs(const nonet_grid *givens, nonet_repair *repairs, size_t count) {
    uint8_t scores[CELLS * 10];
    int before = symmetries_of(givens);
    for (size_t sorted = 0; sorted < count; sorted++) {
        nonet_repair repair = repairs[sorted];
        nonet_grid mended = *givens;
        mended.cells[repair.cell] = repair.digit;
        int after = symmetries_of(&mended);
        repair.symmetric = after > before;
        /* Symmetry hardly ever comes about by chance, so it outweighs the kind of slip. */
        int score = after * SLIPS + slip_undone_by(&repair);
        size_t place = sorted;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            repairs[place] = repairs[place - 1];
        }
        scores[place] = score;
        repairs[place] = repair;
    }
}
