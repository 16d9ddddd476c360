/* Reads one puzzle, with its position. */
#include <nonet.h>

nonet_status nonet_record_puzzle(const nonet_record *record, nonet_puzzle *puzzle) {
    if (!record || !puzzle) {
        return NONET_INVALID;
    }
    *puzzle = (nonet_puzzle){.givens = record->givens,
                             .has_candidates = record->candidates != NULL,
                             .has_position = record->position != NULL};
    if (record->candidates) {
        puzzle->candidates = *record->candidates;
    }
    return nonet_record_position(record, &puzzle->position);
}
