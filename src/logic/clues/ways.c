/* Reasons that list the few ways that are left to fill a clue. */
#include "logic/clues/story.h"

enum { MOST_WAYS = 6, MOST_TRIALS = 300 };

typedef struct way_list {
    int count, trials;
    stored_set combinations[MOST_WAYS];
    uint8_t fillings[MOST_WAYS][MOST_SCOPE];
} way_list;

static bool can_be_filled(const clue_story *self, way_list *list) {
    list->trials++;
    return nonet_narrow(self->board, self->domains, &self->pattern.scope, false)->is_possible;
}

static bool has_too_many(const way_list *list) {
    return list->count > MOST_WAYS || list->trials > MOST_TRIALS;
}

static void find_fillings(clue_story *self, way_list *list, int next) {
    if (next == self->open_count) {
        for (int i = 0; i < next && list->count < MOST_WAYS; i++) {
            list->fillings[list->count][i] = first_of(self->domains[self->open[i]]);
        }
        list->count++;
        return;
    }
    int cell = self->open[next];
    stored_set own = self->domains[cell];
    for (unsigned digits = kept_in(self, cell); digits && !has_too_many(list);) {
        self->domains[cell] = 1u << take_first(&digits);
        if (can_be_filled(self, list)) {
            find_fillings(self, list, next + 1);
        }
    }
    self->domains[cell] = own;
}

bool nonet_say_fillings(clue_story *self) {
    way_list *list = &(way_list){0};
    find_fillings(self, list, 0);
    if (has_too_many(list)) {
        return false;
    }
    if (self->open_count == 1) {
        stored_set kept = kept_in(self, self->open[0]);
        nonet_say(self->text, rest_of(kept) ? " That leaves it only %|D." : "", kept);
        return true;
    }
    nonet_say(self->text, " From their candidates, ");
    for (int i = 0; i < self->open_count; i++) {
        nonet_say(self->text, "%s%c", separator(i, self->open_count, " and "), self->open[i]);
    }
    nonet_say(self->text, " can only be ");
    for (int way = 0; way < list->count; way++) {
        nonet_say(self->text, "%s", separator(way, list->count, " or "));
        for (int i = 0; i < self->open_count; i++) {
            nonet_say(self->text, "%s%i", i ? "-" : "", list->fillings[way][i]);
        }
    }
    nonet_say(self->text, ".");
    return true;
}

static void find_combinations(clue_story *self, way_list *list, unsigned chosen, unsigned among,
                              int sum) {
    if (member_count(chosen) < self->open_count) {
        while (among && lowest_digit(among) <= sum && !has_too_many(list)) {
            int digit = take_first(&among);
            list->trials += board_size(self->board) > 9; /* where they are too many to go through */
            find_combinations(self, list, chosen | 1u << digit, among, sum - digit - 1);
        }
        return;
    }
    for (int i = 0; i < self->open_count; i++) {
        self->domains[self->open[i]] &= chosen;
    }
    if (sum == 0 && can_be_filled(self, list) && list->count++ < MOST_WAYS) {
        list->combinations[list->count - 1] = chosen;
    }
    for (int i = 0; i < self->open_count; i++) {
        self->domains[self->open[i]] = self->board->candidates[self->open[i]];
    }
}

bool nonet_say_combinations(clue_story *self, int sum) {
    unsigned among = 0;
    unsigned gone = 0;
    for (int i = 0; i < self->open_count; i++) {
        among |= kept_in(self, self->open[i]);
        gone |= self->gone.cells[self->open[i]];
    }
    way_list *list = &(way_list){0};
    find_combinations(self, list, 0, among, sum);
    if (has_too_many(list)) {
        return false;
    }
    nonet_say(self->text, " Only ");
    for (int way = 0; way < list->count; way++) {
        nonet_say(self->text, "%s", separator(way, list->count, " and "));
        for (unsigned digits = list->combinations[way]; digits;) {
            int digit = take_first(&digits);
            nonet_say(self->text, digits ? "%i+" : "%i", digit);
        }
    }
    nonet_say(self->text, list->count > 1 ? " fit the candidates" : " fits the candidates");
    nonet_say(self->text, gone & among ? ", and not with %|D there." : ".", gone & among);
    return true;
}
