/* The techniques. The script names them by their indexes in the catalogue. */
#include "logic.h"

enum { MOST_CHOSEN = 256 };

static const char *chosen[MOST_CHOSEN];

EXPORT(size_t, technique_count, (void)) {
    return nonet_technique_count();
}

EXPORT(nonet_status, technique, (size_t index)) {
    nonet_technique technique;
    nonet_status status = nonet_technique_at(index, &technique);
    return status == NONET_OK ? nonet_json_technique(&answer, &technique) : status;
}

static const char *id_at(size_t index) {
    nonet_technique technique = {0};
    nonet_technique_at(index, &technique);
    return technique.id;
}

EXPORT(void, steps_choose, (size_t place, size_t index)) {
    chosen[place % MOST_CHOSEN] = id_at(index);
}

EXPORT(nonet_status, steps, (size_t chosen_count, size_t most_each)) {
    if (chosen_count > MOST_CHOSEN) {
        return NONET_INVALID;
    }
    nonet_steps_options options = {.size = sizeof options,
                                   .stop = &timeout,
                                   .techniques = chosen,
                                   .technique_count = chosen_count,
                                   .most_each = most_each};
    const nonet_explanation *steps = NULL;
    nonet_status status = nonet_steps(shared_logic(), &input, &options, &steps);
    return nonet_json_steps(&answer, &subject, status, steps);
}

EXPORT(nonet_status, practice, (size_t index)) {
    nonet_practice practice;
    nonet_status status = nonet_find_practice(&input.givens, id_at(index), &timeout, &practice);
    return status == NONET_INVALID ? status
                                   : nonet_json_practice(&answer, &subject, status, &practice);
}
