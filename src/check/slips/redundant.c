/* A given is redundant when the puzzle has the same one solution without it. */
#include "check/slips/slips.h"
#include "solve/solve.h"

nonet_status nonet_test_given(const nonet_candidates *proper, int cell, const nonet_stop *stop,
                              bool *is_redundant) {
    /* Any second solution has another digit in the cell, so the first that is found settles it. */
    nonet_candidates otherwise = *proper;
    otherwise.cells[cell] ^= ALL_DIGITS;
    uint64_t others = 0;
    nonet_status status = nonet_count_candidates(&otherwise, 1, stop, &others);
    *is_redundant = status == NONET_OK && others == 0;
    return status;
}
