#include "logic/calls/workspace.h"

#include "base/options.h"

#include <stdlib.h>

nonet_logic *nonet_logic_create(void) {
    return calloc(1, sizeof(nonet_logic));
}

void nonet_logic_free(nonet_logic *logic) {
    if (!logic) {
        return;
    }
    nonet_builder_list_free(&logic->builders);
    nonet_teacher_free(&logic->teacher);
    nonet_buffer_free(&logic->steps);
    nonet_buffer_free(&logic->mistake_text);
    nonet_control_free(&logic->path.control);
    free(logic);
}

void nonet_logic_begin(nonet_logic *logic, const nonet_stop *stop, bool wants_words) {
    search_control *control = &logic->path.control;
    *control = (search_control){
        .stop = stop, .wants_words = wants_words, .layer = control->layer, .web = control->web};
    logic->explaining = false;
}

bool nonet_logic_begin_wording(nonet_logic *logic, const nonet_position *position,
                               const nonet_logic_options *options) {
    nonet_logic_options chosen;
    if (!logic) {
        return false;
    }
    bool is_valid =
        copy_options(&chosen, sizeof chosen, options, SIZE_THROUGH(nonet_logic_options, stop));
    nonet_logic_begin(logic, chosen.stop, true);
    logic->teaches = chosen.teach;
    return is_valid && position_is_valid(position);
}

step_builder *nonet_logic_build_found(nonet_logic *logic, size_t number) {
    step_builder *builder = nonet_builder_at(&logic->builders, number);
    return builder && nonet_build_step(builder, &logic->path.found, &logic->path.board) ? builder
                                                                                        : NULL;
}

nonet_status nonet_logic_step(nonet_logic *logic, size_t number, bool for_hint) {
    nonet_status status = NONET_NO_MEMORY;
    if (!logic->teaches) {
        status = nonet_path_next(&logic->path, for_hint);
        if (status == NONET_OK && !nonet_logic_build_found(logic, number)) {
            return NONET_NO_MEMORY;
        }
    } else if (nonet_builder_at(&logic->builders, number)) {
        status = nonet_teacher_next(&logic->teacher, &logic->path, for_hint,
                                    &builders_of(&logic->builders)[number]);
    }
    if (status == NONET_OK) {
        nonet_path_apply(&logic->path);
    }
    return status;
}
