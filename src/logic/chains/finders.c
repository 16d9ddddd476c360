/* Each turns the best argument of a search into a found step. */
#include "logic/chains/finders.h"

#include "logic/chains/layer.h"
#include "logic/chains/passes.h"

static bool conclude(chain_layer *layer, found_step *found) {
    if (!nonet_layer_may_continue(layer, 0) || layer->ranking.best == NONE) {
        return false;
    }
    const chain_argument *best = ranking_argument(&layer->ranking, layer->ranking.best);
    found->variant = best->kind;
    found->rating = argument_rating(best);
    found->chain = (found_chain){.argument = *best,
                                 .facts = buffer_items(&layer->ranking.facts),
                                 .inferences = buffer_items(&layer->inferences),
                                 .premises = buffer_items(&layer->premises),
                                 .inner_facts = buffer_items(&layer->inner_facts)};
    if (is_cycle(best->kind)) {
        found->removal_count =
            nonet_cycle_removals(&layer->graph.board, found->chain.facts + best->first_fact,
                                 best->fact_count, found->removals);
    } else if (best->places) {
        found->placed = best->target;
    } else {
        found->removals[found->removal_count++] = best->target;
    }
    return true;
}

bool nonet_find_simple_chain(const finder_input *input, found_step *found) {
    chain_layer *layer = nonet_layer_open(&input->control->layer, input->control, input->board);
    if (layer) {
        nonet_search_simple(layer, false, &input->unseen->digits);
    }
    return layer && conclude(layer, found);
}

static bool find_forcing(const finder_input *input, forcing_mode forcing, found_step *found) {
    chain_layer *layer = nonet_layer_open(&input->control->layer, input->control, input->board);
    if (layer) {
        layer->guide = input->guide;
        nonet_search_forcing(layer, false, forcing, input->size, &input->unseen->digits);
    }
    return layer && conclude(layer, found);
}

bool nonet_find_nishio(const finder_input *input, found_step *found) {
    return find_forcing(input, NISHIO, found);
}

bool nonet_find_static_chain(const finder_input *input, found_step *found) {
    return find_forcing(input, STATIC, found);
}

bool nonet_find_dynamic_chain(const finder_input *input, found_step *found) {
    return find_forcing(input, DYNAMIC, found);
}
