#include "logic/chains/layer.h"

#include <stdlib.h>

chain_layer *nonet_layer_open(chain_layer **slot, search_control *control,
                              const logic_board *board) {
    if (!*slot) {
        *slot = calloc(1, sizeof **slot);
    }
    chain_layer *layer = *slot;
    if (!layer) {
        control->status = NONET_NO_MEMORY;
        return NULL;
    }
    layer->control = control;
    if (memcmp(layer->graph.board.constraints, board->constraints, sizeof board->constraints) !=
        0) {
        nonet_graph_build(&layer->graph, board);
    }
    memcpy(layer->graph.board.vacant, board->vacant, sizeof board->vacant);
    buffer_clear(&layer->trace_room);
    buffer_clear(&layer->inferences);
    buffer_clear(&layer->premises);
    buffer_clear(&layer->inner_facts);
    return layer;
}

void nonet_control_free(search_control *control) {
    free(control->web);
    control->web = NULL;
    while (control->layer) {
        chain_layer *layer = control->layer;
        control->layer = layer->inner;
        nonet_buffer_free(&layer->ranking.arguments);
        nonet_buffer_free(&layer->ranking.facts);
        nonet_buffer_free(&layer->trace_room);
        nonet_buffer_free(&layer->inferences);
        nonet_buffer_free(&layer->premises);
        nonet_buffer_free(&layer->inner_facts);
        free(layer);
    }
}

bool nonet_layer_may_continue(chain_layer *layer, int work) {
    search_control *control = layer->control;
    if (buffer_failed(&layer->ranking.arguments) || buffer_failed(&layer->ranking.facts) ||
        buffer_failed(&layer->trace_room) || buffer_failed(&layer->inferences) ||
        buffer_failed(&layer->premises) || buffer_failed(&layer->inner_facts)) {
        control->status = NONET_NO_MEMORY;
    }
    return may_continue(control, work);
}
