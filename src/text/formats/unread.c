/* Formats that Nonet knows, so that it can name them, and does not read. Most are compressed. */
#include "text/formats/formats.h"

/* A link names its site and, where that has other pages too, the part that holds a puzzle. */
static const struct {
    const char *site, *part, *name;
} links[] = {
    {"sudoku.coach/", "/s/", "sudoku.coach"},
    {"sudoku.coach/", "scv7_", "sudoku.coach"},
    {"penpa", "p=", "Penpa+"},
    {"puzz.link/", "?sudoku", "puzz.link"},
    {"pzv.jp/", "?sudoku", "PUZ-PRE"},
};

bool nonet_name_unread(span line, draft *out) {
    return starts_with(trimmed_of(line, " \t\"'`"), "scv7_") &&
           nonet_fault_unread(out, "a code of sudoku.coach");
}

bool nonet_name_unread_link(span link, draft *out) {
    static const char *const shortened[] = {"sudokupad.app/", "crackingthecryptic.com/sudoku/",
                                            "f-puzzles.com/?", "sudokumaker.app/?", NULL};
    if (mentions_any(link, shortened)) {
        return nonet_fault(out, "this is a short link, which holds no puzzle; open it, and export "
                                "the long link or the puzzle as text");
    }
    for (size_t i = 0; i < sizeof links / sizeof *links; i++) {
        if (find(link, links[i].site) && find(link, links[i].part)) {
            return nonet_fault(out,
                               "this link does not hold its puzzle in a form that Nonet reads; "
                               "open it in %s and export the puzzle as text",
                               links[i].name);
        }
    }
    return false;
}

static bool is_punctuation(char c) {
    return !is_alphanumeric(c);
}

bool nonet_is_share_code(span line) {
    enum { SHORTEST = 20, LONGEST = 80, FEWEST_SYMBOLS = 4, FEWEST_LETTERS = 6 };
    line = trimmed(line);
    return starts_with(line, "#") && length_of(line) >= SHORTEST && length_of(line) <= LONGEST &&
           !has_any(line, " \t") && !find(line, "//") && !starts_with(line, "#!/") &&
           count_where(line, is_punctuation) >= FEWEST_SYMBOLS &&
           count_where(line, is_letter) >= FEWEST_LETTERS;
}
