/* The verdict on a puzzle. */
#include "bridge.h"

EXPORT(nonet_status, check, (uint64_t limit)) {
    const nonet_check_options options = {
        .size = sizeof options, .limit = limit, .stop = &timeout, .find_redundant = true};
    const nonet_candidates puzzle = input_puzzle();
    bool has_marks = nonet_position_has_exclusions(&input);
    nonet_report *report = NULL;
    nonet_status status = has_marks ? nonet_check_candidates(&puzzle, &options, &report)
                                    : nonet_check(&input.givens, &options, &report);
    if (status != NONET_INVALID) {
        status = nonet_json_check(&answer, &subject, status, report);
    }
    nonet_report_free(report);
    return status;
}
