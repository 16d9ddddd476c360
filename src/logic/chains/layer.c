/* The chain finders, which turn the best argument of a search into a deduction. */
#include "logic/chains/layer.h"

#include "logic/techniques/techniques.h"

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

static bool conclude(chain_layer *layer, found_step *found) {
    if (!nonet_layer_may_continue(layer, 0) || layer->ranking.best == NONE) {
        return false;
    }
    const chain_argument *best = ranking_argument(&layer->ranking, layer->ranking.best);
    found->variant = best->kind;
    found->rating = (int)(best->difficulty * 10 + 0.5);
    found->chain = (found_chain){.argument = *best,
                                 .facts = buffer_items(&layer->ranking.facts),
                                 .inferences = buffer_items(&layer->inferences),
                                 .premises = buffer_items(&layer->premises),
                                 .inner_facts = buffer_items(&layer->inner_facts)};
    if (is_cycle(best->kind)) {
        found->removal_count =
            nonet_cycle_removals(&layer->graph, found->chain.facts + best->first_fact,
                                 best->fact_count, found->removals);
        for (int i = 0; i < found->removal_count; i++) {
            found->removals[i] = layer->graph.nodes[found->removals[i]].candidate;
        }
    } else if (best->places) {
        found->placed = best->target;
    } else {
        found->removals[found->removal_count++] = best->target;
    }
    return true;
}

bool nonet_find_simple_chain(const technique_input *search, found_step *found) {
    chain_layer *layer = nonet_layer_open(&search->control->layer, search->control, search->board);
    if (layer) {
        nonet_search_simple(layer, false, &search->unseen->digits);
    }
    return layer && conclude(layer, found);
}

static bool find_forcing(const technique_input *search, forcing_mode forcing, found_step *found) {
    chain_layer *layer = nonet_layer_open(&search->control->layer, search->control, search->board);
    if (layer) {
        nonet_search_forcing(layer, false, forcing, search->size, &search->unseen->digits);
    }
    return layer && conclude(layer, found);
}

bool nonet_find_nishio(const technique_input *search, found_step *found) {
    return find_forcing(search, NISHIO, found);
}

bool nonet_find_static_chain(const technique_input *search, found_step *found) {
    return find_forcing(search, STATIC, found);
}

bool nonet_find_dynamic_chain(const technique_input *search, found_step *found) {
    return find_forcing(search, DYNAMIC, found);
}
