/* Where lists start and end, among lines of other text. */
#include "text/loose/loose.h"
#include "text/loose/notations.h"

enum { LONGEST_RUN_BEFORE_LIST = 40 };

static bool starts_list(char bracket, span after) {
    after = trimmed(after);
    if (after.at == after.end || opens_list(*after.at) || is_one_of(*after.at, "\"'") ||
        starts_with(after, "//") || starts_with(after, "/*") || starts_with(after, "# ") ||
        (bracket == '[' && (*after.at == '|' || starts_with(after, "% ")))) {
        return true;
    }
    span inside = {after.at, find_any(after, ")]}")};
    if (bracket == '[' && occurrences(inside, ',') >= 8) {
        return true;
    }
    span first = take_word(&inside, " \t,:[{(");
    if (starts_with(inside, ":") || starts_with(inside, "[")) {
        return is_letter(*first.at) &&
               !starts_with(inside, "://"); /* a bare key, or Rust's vec![ */
    }
    row cells = {0};
    nonet_add_cell(&cells, first);
    return cells.words == 0 && has_any(inside, " \t,") && length_of(trimmed(inside)) > 0;
}

/* With any module before it, as in np.reshape. */
static span name_before(span line, const char *bracket) {
    span name = {bracket, bracket};
    while (name.at > line.at && (is_alphanumeric(name.at[-1]) || is_one_of(name.at[-1], "._"))) {
        name.at--;
    }
    return name;
}

const char *nonet_find_list(span line) {
    int run = 0;
    for (const char *at = line.at; at < line.end; at++) {
        /* After a puzzle or a row, brackets are part of a remark. */
        run = is_cell(*at) ? run + 1 : 0;
        if (run == LONGEST_RUN_BEFORE_LIST || *at == '|' || *at == '#') {
            break;
        }
        if (!opens_list(*at)) {
            continue;
        }
        span name = name_before(line, at);
        span after = {at + 1, line.end};
        if (*at == '(' && nonet_call_named(name, after)) {
            return name.at;
        }
        if (starts_list(*at, after)) {
            return !has_any(line, "\"{") && nonet_is_notation(line) ? NULL : at;
        }
    }
    return NULL;
}

bool nonet_continues_list(loose *self, span line) {
    const list_state *open = &self->list;
    if (open->lexer.depth == 0) {
        return false;
    }
    /* A record that was cut short must not swallow the ones after it. */
    bool expects_more =
        open->last == TOKEN_COMMA || open->last == TOKEN_KEY || open->last == TOKEN_OPEN;
    bool starts_afresh = (starts_with(line, "{") || starts_with(line, "[[")) && !expects_more;
    bool is_bare = !has_any(line, "[]{}()\"',;:#/%") && count_where(line, is_cell) >= 9 &&
                   (open->cells.width == 0 || occurrences(line, ' ') == 0);
    bool may_have_holes = open->last_bracket == '[' && expects_more;
    bool is_sheet =
        !has_any(line, "[]{}()\"'") && ((!may_have_holes && find(line, ",,")) || find(line, ";;"));
    if (open->lexer.state != IN_BLOCK_COMMENT && (starts_afresh || is_bare || is_sheet)) {
        bool is_matrix = is_bare && open->last == TOKEN_OPEN && open->last_bracket == '[';
        nonet_close_lists(self);
        self->rows.is_enclosed = is_matrix && !open->may_be_quoted;
    }
    return open->lexer.depth > 0;
}
