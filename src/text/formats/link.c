/* Links, whose puzzle is a step of the path or the value of a parameter. */
#include "text/formats/common.h"

enum { LONGEST_VALUE = 1024, FEWEST_CELLS = 40, MOST_STRAYS = 4 };

/* The parameters that promise a puzzle, each with the character before it. */
static const struct {
    const char *site, *parameter;
    link_format *read;
} sites[] = {
    {"", "?bd=", nonet_read_sudokuwiki_value},
    {"", "&bd=", nonet_read_sudokuwiki_value},
    {"sudokuexchange", "?s=", nonet_read_exchange_value},
    {"sudokuexchange", "&s=", nonet_read_exchange_value},
    {"nonet", "#p=", nonet_read_nonet_value},
    {"&v=", "#p=", nonet_read_nonet_value},
};

void nonet_read_link_word(span value, span rest, draft *out) {
    bool has_stop = rest.at == rest.end && length_of(value) > 0 && is_one_of(value.end[-1], ".?") &&
                    ((length_of(value) == CELLS + 1 && nonet_ends_with_stop(value)) ||
                     length_of(value) == NONET_CANDIDATE_LINE + 1 ||
                     (occurrences(value, '0') > 0 && occurrences(value, value.end[-1]) == 1));
    nonet_read_word((span){value.at, value.end - has_stop}, out);
}

static span value_of(span part) {
    const char *sign = find_any(part, "=");
    return (span){sign < part.end ? sign + 1 : part.at, part.end};
}

static bool read_part(span link, span part, draft *out) {
    char buffer[LONGEST_VALUE];
    span rest = {part.end, link.end};
    nonet_buffer plain = {.bytes = buffer, .capacity = sizeof buffer, .fixed = true};
    span value = nonet_unescape(value_of(part), &plain);
    for (size_t i = 0; i < sizeof sites / sizeof *sites; i++) {
        if (starts_with((span){part.at - 1, part.end}, sites[i].parameter) &&
            find(link, sites[i].site) && !find(link, "penpa")) {
            return sites[i].read(value, rest, out);
        }
    }
    int cells = count_where(value, is_cell);
    if (cells >= FEWEST_CELLS && length_of(value) - cells <= MOST_STRAYS) {
        nonet_read_link_word(value, rest, out);
        return true;
    }
    return nonet_read_solo(value, out);
}

/* By its host, a step of its path such as SudokuX.aspx, or a parameter such as type=killer. */
static variant variant_of_link(span link) {
    variant mark = {0};
    if (find(link, "#p=") || starts_with(link, "file:")) {
        return mark; /* the names of folders say nothing */
    }
    const char *scheme = find(link, "://");
    span rest = {scheme ? scheme + 3 : link.at, link.end};
    span first = {rest.at, find_any(rest, "/?#")};
    if (scheme || starts_with(link, "www.") ||
        (has_any(first, ".") && starts_with((span){first.end, link.end}, "/"))) {
        mark = nonet_variant_in_site(first);
        rest.at = first.end;
    }
    for (span part; length_of(part = take_word(&rest, "/?&#")) > 0;) {
        span value = value_of(part);
        variant found = {0};
        if (length_of(value) == CELLS && nonet_regions_in_text(value) == REGIONS_IRREGULAR) {
            found = nonet_variant("jigsaw", part);
        } else if (value.at > part.at) {
            key under = nonet_key_of((span){part.at, value.at - 1});
            found = nonet_variant_in_value(&under, value);
        } else if (length_of(part) > 1 && length_of(part) < FEWEST_CELLS) {
            found = nonet_variant_in_name(part);
            found = found.name ? found : nonet_variant_in_site(part);
        }
        nonet_note_variant(&mark, &found);
    }
    return mark;
}

static bool read_one_link(span link, draft *out) {
    span rest = link;
    for (span part; length_of(part = take_word(&rest, "/?&#")) > 0;) {
        if (part.at > link.at && read_part(link, part, out)) {
            variant page = out->carried.sudoku.size > 0 ? (variant){0} : variant_of_link(link);
            nonet_note_variant(&page, &out->variant);
            out->variant = page;
            return true;
        }
    }
    return nonet_name_unread_link(link, out);
}

bool nonet_read_link(span line, draft *out) {
    enum { FEWEST_CELLS_OF_PUZZLE = 73 };
    static const char *const signs[] = {"://",    "www.",    "#p=",   "?bd=",  "?s=", ".htm",
                                        ".aspx?", ".coach/", ".app/", ".com/", NULL};
    for (span link; length_of(link = take_word(&line, " \t\"'`<>()[],;")) > 0;) {
        if (length_of(link) >= CELLS &&
            count_where((span){link.at, link.at + CELLS}, is_cell) >= FEWEST_CELLS_OF_PUZZLE &&
            !starts_with(link, "#p=")) {
            return false; /* the puzzle comes first, and the link only says where it is from */
        }
        while (length_of(link) > 1 && (is_one_of(link.end[-1], "!:") ||
                                       (link.end[-1] == '*' && occurrences(link, '*') <= 4))) {
            link.end--;
        }
        if (has_any(link, "/=") && mentions_any(link, signs) && read_one_link(link, out)) {
            out->source = link;
            return true;
        }
    }
    return false;
}
