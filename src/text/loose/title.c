/* What titles, labels and remarks say of the grids near them: their role, and their rules. */
#include "text/loose/loose.h"

enum { LONGEST_TITLE = 24, LONGEST_LABEL = 40 };

static bool is_solution_title(loose *self, span label) {
    /* Most labels are turned away by their letters alone. */
    return length_of(trimmed(label)) <= LONGEST_TITLE && has_any(label, "sS") &&
           (find(label, "sol") || find(label, "answer")) && nonet_role_of(label) == ROLE_SOLUTION &&
           nonet_look_up_key(self->keys, trimmed_of(label, " #:0123456789"))->reply < REPLY_WHOLE;
}

role nonet_role_of_title(loose *self, span title) {
    if (is_solution_title(self, title)) {
        return ROLE_SOLUTION;
    }
    span label = {title.at, find_any(title, ":=")};
    bool may_be_label = label.end < title.end
                            ? length_of(trimmed(label)) <= LONGEST_LABEL &&
                                  count_where((span){label.end, title.end}, is_alphanumeric) == 0
                            : length_of(label) <= LONGEST_TITLE && !has_any(label, "0123456789");
    role part = may_be_label
                    ? nonet_look_up_key(self->keys, trimmed_of(label, " #0123456789"))->role
                    : ROLE_NONE;
    return part < ROLE_STRUCK || part == ROLE_PREDICTION ? part : ROLE_NONE;
}

void nonet_note_label(loose *self, span line) {
    role part = ROLE_NONE;
    if (contains_any(line, ":=")) {
        const char *sign = find_any(line, ":=");
        part = is_solution_title(self, (span){line.at, sign})
                   ? ROLE_SOLUTION
                   : nonet_role_of_title(self, (span){line.at, sign + 1});
    }
    self->found.title = part ? part : self->found.title;
}

void nonet_note_rules(loose *self, span line) {
    variant label =
        contains_any(line, "=") ? nonet_variant_in_stray_rule(line, false) : (variant){0};
    if (label.name || nonet_read_rules_label(self->keys, line, &label)) {
        nonet_end_rows(&self->rows, &self->found);
        if (label.name && label.is_doubtful) {
            nonet_note_variant(&self->found.variant, &label);
        } else {
            self->found.variant = label;
            self->found.unused_variant_line = label.name ? self->line : 0;
        }
    }
    label = nonet_variant_in_prose(line);
    label.is_passing = true;
    nonet_note_variant(&self->found.variant, &label);
}

/* 5 > 3 or 5>3, as against <5> 3 or an arrow to a remark. */
static bool has_sign_between_cells(span line) {
    for (const char *at = line.at + 1; at + 1 < line.end; at++) {
        int distance =
            at[-1] == ' ' && at - 2 >= line.at && at + 2 < line.end && at[1] == ' ' ? 2 : 1;
        if (is_one_of(*at, "<>") && is_cell(at[-distance]) && is_cell(at[distance])) {
            return true;
        }
    }
    return false;
}

/* 5 3 | . . 7 . | . . . has a wall where no box ends. */
static bool has_odd_wall(span line) {
    int cells = 0;
    bool is_odd = false;
    for (; line.at < line.end; line.at++) {
        cells += is_cell(*line.at);
        is_odd |= *line.at == '|' && cells % 3 != 0;
    }
    return is_odd && cells == 9;
}

void nonet_note_drawing(loose *self, span line, const row *cells) {
    if (cells->width != 9 || cells->marks > 0 || cells->bars > 0 || (cells->blanks & BY_SPACE) ||
        !contains_any(line, "<>|")) {
        return;
    }
    const char *name = contains_any(line, "<>") && has_sign_between_cells(line) ? "greater than"
                       : has_odd_wall(line)                                     ? "jigsaw"
                                                                                : NULL;
    if (name) {
        variant drawn = nonet_variant(name, trimmed(line));
        drawn.is_doubtful = drawn.is_passing = true;
        nonet_note_variant(&self->found.variant, &drawn);
    }
}

/* AAABBBBCC, packed or spaced. The boxes' own AAABBBCCC has runs of one length. */
static bool has_row_of_map(span line) {
    int count = 0;
    int highest = 0;
    int runs = 0;
    int run = 0;
    int longest = 0;
    char last = 0;
    for (span word; length_of(word = take_word(&line, " \t,;|\"'[]")) > 0;) {
        for (bool is_letters = count_where(word, is_letter) == length_of(word);
             is_letters && word.at < word.end; last = *word.at++) {
            if (!is_blank(*word.at)) {
                count++;
                runs += *word.at != last;
                run = *word.at == last ? run + 1 : 1;
                longest = run > longest ? run : longest;
                highest = lower(*word.at) - 'a' > highest ? lower(*word.at) - 'a' : highest;
            }
        }
    }
    return count >= MIN_SIZE && count <= MAX_SIZE && highest < count && runs * 2 <= count + 1 &&
           longest * runs > count;
}

/* 15: r1c1 r1c2, or A1 + A2 = 15, or 15 (0,0) (0,1). A smaller number could be a digit. */
static bool is_cage(span line) {
    int sums = 0;
    int halves = 0; /* of cells: a row or a column */
    int brackets = occurrences(line, '(') + occurrences(line, '[');
    for (span word; length_of(word = take_word(&line, " \t,;:=+()[]")) > 0;) {
        bool is_lettered = length_of(word) == 2 && lower(*word.at) >= 'a' &&
                           lower(*word.at) <= 'j' && is_filled(word.at[1]);
        int number = small_number(word);
        if (is_lettered || (length_of(word) % 4 == 0 && starts_with_cell_name(word))) {
            halves += is_lettered ? 2 : length_of(word) / 2;
        } else if (number > 9 && number <= 45) {
            sums++;
        } else if (number < 0 || number > 9 || ++halves > 2 * brackets) {
            return false;
        }
    }
    return sums == 1 && halves >= 4 && halves % 2 == 0;
}

void nonet_note_layout(loose *self, span line) {
    span text = trimmed(line);
    if (length_of(text) == 0 || length_of(text) > CELLS || is_one_of(text.end[-1], "-+*=")) {
        return;
    }
    bool is_map = is_letter(*text.at) && is_letter(text.end[-1]) &&
                  nonet_regions_in_text(text) == REGIONS_IRREGULAR;
    const char *name = is_map || has_row_of_map(text) ? "jigsaw" : is_cage(text) ? "killer" : NULL;
    if (name) {
        variant *known = &self->found.variant;
        variant listed = nonet_variant(name, text);
        listed.is_passing = true;
        listed.is_doubtful = !is_map && !(known->name && strcmp(known->name, name) == 0);
        nonet_note_variant(known, &listed);
        self->found.unused_variant_line = known->is_doubtful ? 0 : self->line;
    }
}

void nonet_note_remarks(loose *self, span text, draft *whole) {
    variant rules = nonet_variant_in_stray_rule(text, whole->other_size);
    nonet_note_variant(&whole->variant, &rules);
    for (span field; length_of(field = take_word(&text, ",;\t#|()[]")) > 0;) {
        if (nonet_may_name_variant(field) && nonet_read_rules_label(self->keys, field, &rules)) {
            nonet_note_variant(&whole->variant, &rules);
        }
    }
}
