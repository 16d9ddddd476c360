/* The cycles and simple chains of the scale, without their words, found by knowing the solution. */
#ifndef NONET_LOGIC_GUIDED_GUIDED_H
#define NONET_LOGIC_GUIDED_GUIDED_H

#include "logic/steps/finder.h"

/* The best cycle or simple chain so far. */
typedef struct chain_choice {
    const struct chain_pass *pass;
    bool any;
    chain_argument argument;
    found_step *found;
} chain_choice;

/* As nonet_find_simple_chain, to which it leaves any position that it has no room for. */
technique_finder nonet_find_guided_chain;

/* Removes all that X-chains rule out, or mixed chains if the level allows them, among those that
 * rate no more than `level`. False if there is none, or no room to look. */
bool nonet_take_chains(search_control *control, const solution_guide *guide, logic_board *board,
                       int level);

/* Offers the best cycle of the pass that the web has followed, up to a complexity. Returns false if
 * there are too many to try. */
bool nonet_offer_cycles(const link_web *web, int longest, chain_choice *choice);

/* Keeps an argument if it is the best so far. The caller then adds what it places or removes. */
bool nonet_prefer_chain(chain_choice *choice, chain_argument argument);

#endif
