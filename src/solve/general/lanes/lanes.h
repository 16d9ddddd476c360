/* The search in lanes: a depth-first search of one 9x9, which takes the top 256 boards of its stack
 * at each step. It reasons less than the plain search, but several times as fast. */
#ifndef NONET_SOLVE_GENERAL_LANES_LANES_H
#define NONET_SOLVE_GENERAL_LANES_LANES_H

#include "solve/general/lanes/round.h"

enum { BOARDS_PER_ROUND = 256 };

/* Starts zeroed, and keeps its memory. */
typedef struct lane_search {
    round_player *play;
    lane_round round;
    nonet_buffer stack, played, solved; /* packed_board */
    nonet_buffer states, claims, scratch;
    uint32_t weights[LANE_CELLS];
    uint64_t work_per_round;

} lane_search;

bool nonet_suits_lanes(const problem *rules);

/* Begins with one board, and with the weights that its cells have earned in the plain search. False
 * when memory runs out. */
bool nonet_start_lanes(lane_search *self, const problem *rules, const digit_set *cells,
                       const uint32_t *weights);
void nonet_release_lanes(lane_search *self);

/* Goes on to the next solution. NONET_UNSOLVABLE if there are no more, and NONET_LIMIT after about
 * as much time as the plain search takes for `effort`. */
nonet_status nonet_search_lanes(lane_search *self, uint64_t effort, const nonet_stop *stop,
                                digit_set *solution);

#endif
