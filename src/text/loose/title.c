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
    variant label = nonet_variant_in_stray_rule(line);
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

void nonet_note_remarks(loose *self, span text, draft *whole) {
    variant rules = nonet_variant_in_stray_rule(text);
    nonet_note_variant(&whole->variant, &rules);
    for (span field; length_of(field = take_word(&text, ",;\t#|()[]")) > 0;) {
        if (nonet_may_name_variant(field) && nonet_read_rules_label(self->keys, field, &rules)) {
            nonet_note_variant(&whole->variant, &rules);
        }
    }
}
