/* Solving and counting. */
#include "bridge.h"

EXPORT(nonet_status, solve, (void)) {
    const nonet_candidates puzzle = input_puzzle();
    nonet_grid solution;
    nonet_status status = nonet_solve_candidates_until(&puzzle, &timeout, &solution);
    return nonet_json_solve(&answer, &subject, status, &solution);
}

EXPORT(nonet_status, count, (uint64_t limit)) {
    const nonet_candidates puzzle = input_puzzle();
    uint64_t count = 0;
    nonet_status status = nonet_count_candidates(&puzzle, limit, &timeout, &count);
    return nonet_json_count(&answer, &subject, status, count, limit);
}
