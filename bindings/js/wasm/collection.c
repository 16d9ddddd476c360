/* Collections. The page needs none of this, and its module is linked without it. */
#include "bridge.h"
#include "logic.h"

/* The puzzle's own pencil marks, or NULL if it has none. */
static const nonet_candidates *input_marks(nonet_candidates *marks) {
    *marks = input_puzzle();
    return nonet_position_has_exclusions(&input) ? marks : NULL;
}

EXPORT(nonet_status, canon, (void)) {
    nonet_grid form;
    nonet_status status = nonet_canon(&input.givens, &form);
    return status == NONET_OK ? nonet_json_canon(&answer, &subject, &form) : status;
}

EXPORT(nonet_status, shuffle, (uint64_t seed, uint64_t number, uint64_t copy)) {
    const nonet_shuffle_options options = {
        .size = sizeof options, .seed = seed, .number = number, .copy = copy};
    nonet_candidates candidates;
    const nonet_candidates *marks = input_marks(&candidates);
    nonet_shuffle_candidates(&candidates, &options, &candidates);
    nonet_grid givens;
    nonet_status status = nonet_shuffle(&input.givens, &options, &givens);
    return status == NONET_OK ? nonet_json_shuffle(&answer, &subject, &givens, marks) : status;
}

EXPORT(nonet_status, minimize, (uint64_t seed)) {
    const nonet_minimize_options options = {.size = sizeof options, .seed = seed, .stop = &timeout};
    nonet_grid minimal;
    nonet_status status = nonet_minimize(&input.givens, &options, &minimal);
    return status == NONET_INVALID ? status
                                   : nonet_json_minimize(&answer, &subject, status, &minimal);
}

EXPORT(nonet_status, describe, (void)) {
    nonet_candidates candidates;
    const nonet_describe_options options = {
        .size = sizeof options, .marks = input_marks(&candidates), .stop = &timeout};
    nonet_description description;
    nonet_status status =
        nonet_describe_puzzle(shared_logic(), &input.givens, &options, &description);
    return status == NONET_INVALID || status == NONET_NO_MEMORY
               ? status
               : nonet_json_describe(&answer, &subject, status, &description);
}

static nonet_buffer proposal;

/* Room for the text that `verify` is to mark. */
EXPORT(char *, proposal_room, (size_t size)) {
    proposal.size = 0;
    char *room = required(nonet_buffer_extend(&proposal, size + 1));
    room[size] = '\0';
    return room;
}

EXPORT(nonet_status, verify, (void)) {
    nonet_candidates candidates;
    nonet_verification verification;
    nonet_status status =
        nonet_verify(&input.givens, input_marks(&candidates), proposal.bytes, &verification);
    return status == NONET_OK ? nonet_json_verify(&answer, &subject, &verification) : status;
}
