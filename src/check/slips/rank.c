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

int nonet_slip_between(int written, int meant) {
    if (!meant || !written) {
        return meant ? LEFT_OUT : INVENTED;
    }
    return easily_confused(written, meant) ? CONFUSED : MISTYPED;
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
        int score = after * SLIPS + nonet_slip_between(repair.previous, repair.digit);
        size_t place = sorted;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            repairs[place] = repairs[place - 1];
        }
        scores[place] = score;
        repairs[place] = repair;
    }
}
