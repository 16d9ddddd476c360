#include "generate/accept.h"

/* Rates no further than it must. With no upper bound, passing the lower one is enough. */
static nonet_status test_rating(nonet_logic *logic, const nonet_generate_options *options,
                                const nonet_grid *puzzle, bool *in_range) {
    bool bounded = options->highest_rating < NONET_RATING_STUCK;
    if (!bounded && options->lowest_rating <= LOWEST_RATING) {
        *in_range = true;
        return NONET_OK;
    }
    nonet_rate_options how = {.size = sizeof how,
                              .stop = options->stop,
                              .ceiling =
                                  bounded ? options->highest_rating : options->lowest_rating - 1,
                              .known_proper = true};
    const nonet_rating *rating = NULL;
    nonet_status status = nonet_rate(logic, puzzle, &how, &rating);
    bool above_ceiling = status == NONET_LIMIT;
    *in_range =
        bounded ? status == NONET_OK && rating->er >= options->lowest_rating : above_ceiling;
    return above_ceiling ? NONET_OK : status;
}

static bool has_givens_in_range(const request *asked, const nonet_grid *puzzle) {
    int givens = count_givens(puzzle);
    return givens >= asked->options.fewest_givens && givens <= asked->options.most_givens;
}

nonet_status nonet_accept(nonet_logic *logic, const request *asked, nonet_grid *puzzle,
                          bool *accepted) {
    *accepted = !asked->givens_are_bounded || has_givens_in_range(asked, puzzle);
    return *accepted ? test_rating(logic, &asked->options, puzzle, accepted) : NONET_OK;
}
