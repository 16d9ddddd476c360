/* Finned fish: a fish with other places too, all in one box. */
#include "logic/techniques/fish.h"

/* The fins are the base's places outside the cover, all of which lie across one `run` of lines. */
static void try_fins(step_search *search, const uint16_t lines[9], fish_pattern fish,
                     unsigned run) {
    static const char *const sashimi_names[] = {"Sashimi X-wing", "Sashimi swordfish",
                                                "Sashimi jellyfish"};
    unsigned finned = 0;
    unsigned once = 0;
    unsigned twice = 0;
    int thinnest = 9;
    for (unsigned base = fish.base; base;) {
        int line = take_first(&base);
        int body = member_count(lines[line] & fish.cover);
        thinnest = body < thinnest ? body : thinnest;
        finned |= (unsigned)((lines[line] & ~fish.cover) != 0) << line;
        twice |= once & lines[line];
        once |= lines[line];
    }
    unsigned band = run_with(first_of(finned));
    if (finned & ~band || !thinnest ||
        !(covered_by_others(lines, fish.base | ~band) & fish.cover & run)) {
        return;
    }
    /* A far cover line with one place could be dropped with its base line, for a smaller fish. */
    if (!search->any_name &&
        (fish.cover & ~run & ~twice || nonet_has_tight_part(lines, fish.base))) {
        return;
    }
    int size = search->technique->size;
    fish.fins = cells_across(search->board, fish.first_base, finned, once & ~fish.cover) &
                board_holders(search->board, fish.digit);
    if (!search->any_name && size == 2 && thinnest == 1 && member_count(once) == 3 &&
        !several_cells(fish.fins)) {
        return; /* half of a skyscraper */
    }
    found_step *step = begin_step(search, 2 * size + cell_count(fish.fins));
    if (thinnest == 1) {
        step->name = sashimi_names[size - 2];
    }
    nonet_conclude_fish(search->board, &fish, step);
    nonet_hold_step(search);
}

/* The fins' box has three crossing lines, and one must be a cover: so the fins take one or two. */
static void list_finned(step_search *search, const uint16_t lines[9], fish_pattern fish) {
    int size = search->technique->size;
    for (int spare = 1; spare <= 2; spare++) {
        unsigned eligible = 0;
        for (int line = 0; line < 9; line++) {
            eligible |=
                (unsigned)(rest_of(lines[line]) && member_count(lines[line]) <= size + spare)
                << line;
        }
        subset_choice choices[MAX_SUBSETS];
        int count = nonet_list_subsets(lines, eligible, size, 0, size + spare, choices);
        for (const subset_choice *choice = choices; choice < choices + count; choice++) {
            fish.base = choice->members;
            for (unsigned run = RUN; run < ALL_DIGITS; run <<= 3) {
                unsigned near = choice->covered & run;
                for (unsigned fins = (near - 1) & near; fins; fins = (fins - 1) & near) {
                    if (member_count(fins) == spare) {
                        fish.cover = choice->covered & ~fins;
                        try_fins(search, lines, fish, run);
                    }
                }
            }
        }
    }
    search_goes_on(search, 2);
}

void nonet_list_finned_fish(step_search *search) {
    list_both_ways(search, list_finned);
}
