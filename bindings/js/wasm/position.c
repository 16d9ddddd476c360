/* What the library says of a player's position. */
#include "bridge.h"

/* Answers with a byte a peer. */
EXPORT(nonet_status, peers, (int cell)) {
    return nonet_peers(cell, required(nonet_buffer_extend(&answer, NONET_PEERS)));
}

EXPORT(nonet_status, survey, (void)) {
    nonet_survey survey;
    nonet_status status = nonet_survey_position(&input, &survey);
    return status == NONET_OK ? nonet_json_survey(&answer, &survey) : status;
}

EXPORT(nonet_status, complete, (void)) {
    nonet_completion completion;
    nonet_status status = nonet_complete_position(&input, &timeout, &completion);
    return nonet_json_completion(&answer, &subject, status, &completion);
}
