/* X-wing, swordfish and jellyfish: in n lines, a digit lies in n crossing lines. A finned fish has
 * other places too, all in one box. */
#include "logic/techniques/choices.h"
#include "logic/techniques/techniques.h"

typedef struct fish_pattern {
    int digit;
    int first_base;       /* FIRST_ROW or FIRST_COLUMN */
    unsigned base, cover; /* sets of nine lines */
    cell_set fins;
} fish_pattern;

static cell_set cells_across(int first_line, unsigned lines, unsigned spots) {
    cell_set cells = {0};
    while (lines) {
        cells |= nonet_cells_at(first_line + take_first(&lines), spots);
    }
    return cells;
}

static void describe(step_builder *builder, const found_step *step) {
    fish_pattern fish;
    load_pattern(step, &fish, sizeof fish);
    int digit = fish.digit;
    uint32_t base = fish.base << fish.first_base;
    uint32_t cover = fish.cover << (FIRST_COLUMN - fish.first_base);
    const char *bases = fish.first_base == FIRST_ROW ? "rows" : "columns";
    const char *covers = fish.first_base == FIRST_ROW ? "columns" : "rows";
    nonet_write_look_for(builder, 1u << digit, base);
    nonet_write_reason(builder, "In %U, %i can only go in %U", base, digit, cover);
    if (any_cell(fish.fins)) {
        bool several = several_cells(fish.fins);
        nonet_format(
            &builder->text,
            ", or in the %s %C. Either %s fin is %i, or those %s get their %is from these %s. "
            "Both cases rule out the cells of those %s that see the %s.",
            several ? "fins" : "fin", &fish.fins, several ? "a" : "the", digit, covers, digit,
            bases, covers, several ? "fins" : "fin");
    } else {
        nonet_format(&builder->text,
                     ". So those %s get their %is from these %s, and have no room for another.",
                     covers, digit, bases);
    }
    cell_set body = cells_across(fish.first_base, fish.base, fish.cover);
    nonet_show_units(builder, base, NONET_ROLE_PATTERN);
    nonet_show_units(builder, cover, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, body, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, fish.fins, 1u << digit, NONET_ROLE_SUPPORT);
    cell_set lines = cells_across(fish.first_base, fish.base, ALL_DIGITS);
    nonet_need_gone(builder, lines & ~body & ~fish.fins, 1u << digit);
}

static void conclude(const logic_board *board, const fish_pattern *fish, found_step *found) {
    cell_set losers = cells_across(fish->first_base, ALL_DIGITS & ~fish->base, fish->cover);
    if (any_cell(fish->fins)) {
        losers &= nonet_common_peers(fish->fins);
    }
    store_pattern(found, describe, fish, sizeof *fish);
    remove_from(board, losers, 1u << fish->digit, found);
}

/* The first fish of one digit that removes something; its members are 0 if there is none. */
static subset_choice first_fish(const uint16_t lines[9], int size) {
    int open_lines = 0;
    for (int line = 0; line < 9; line++) {
        open_lines += lines[line] != 0;
    }
    return open_lines < 2 * size ? (subset_choice){0} : first_useful_subset(lines, size);
}

static bool find_from(const finder_input *input, int first_base, found_step *found) {
    subset_choice best = {0};
    int best_digit = NONE;
    for (unsigned digits = input->unseen->digits; digits;) {
        int digit = take_first(&digits);
        subset_choice fish = first_fish(&input->board->spots[digit][first_base], input->size);
        if (fish.members && (best_digit == NONE || fish.members < best.members)) {
            best = fish;
            best_digit = digit;
        }
    }
    if (best_digit == NONE) {
        return false;
    }
    fish_pattern fish = {
        .digit = best_digit, .first_base = first_base, .base = best.members, .cover = best.covered};
    conclude(input->board, &fish, found);
    return true;
}

bool nonet_find_fish(const finder_input *input, found_step *found) {
    return find_from(input, FIRST_COLUMN, found) || find_from(input, FIRST_ROW, found);
}

typedef void fish_lister(step_search *search, const uint16_t lines[9], fish_pattern fish);

static void list_both_ways(step_search *search, fish_lister *list) {
    for (int digit = 0; digit < 9 && !search->ended; digit++) {
        for (int first = FIRST_ROW; first <= FIRST_COLUMN; first += 9) {
            list(search, &search->board->spots[digit][first],
                 (fish_pattern){.digit = digit, .first_base = first});
        }
    }
}

static void list_plain(step_search *search, const uint16_t lines[9], fish_pattern fish) {
    int size = search->technique->size;
    subset_choice choices[MAX_SUBSETS];
    int count = nonet_list_tight_subsets(lines, size, choices);
    for (const subset_choice *choice = choices; choice < choices + count; choice++) {
        if (covered_by_others(lines, choice->members) & choice->covered &&
            !nonet_has_tight_part(lines, choice->members)) {
            fish.base = choice->members;
            fish.cover = choice->covered;
            conclude(search->board, &fish, begin_step(search, 2 * size));
            offer_step(search);
        }
    }
}

void nonet_list_fish(step_search *search) {
    list_both_ways(search, list_plain);
}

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
    /* A far cover line with one place could be dropped with its base line, for a smaller fish. */
    if (finned & ~band || !thinnest || fish.cover & ~run & ~twice ||
        !(covered_by_others(lines, fish.base | ~band) & fish.cover & run) ||
        nonet_has_tight_part(lines, fish.base)) {
        return;
    }
    int size = search->technique->size;
    fish.fins = cells_across(fish.first_base, finned, once & ~fish.cover) &
                board_holders(search->board, fish.digit);
    if (size == 2 && thinnest == 1 && member_count(once) == 3 && !several_cells(fish.fins)) {
        return; /* half of a skyscraper */
    }
    found_step *step = begin_step(search, 2 * size + cell_count(fish.fins));
    if (thinnest == 1) {
        step->name = sashimi_names[size - 2];
    }
    conclude(search->board, &fish, step);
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
