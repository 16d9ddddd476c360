/* Formats that Nonet knows, so that it can name them, and does not read. Most are compressed. */
#include "text/formats/formats.h"

/* How a code starts. Letters and digits follow, with no break. */
static const struct {
    const char *start, *name;
} codes[] = {
    {"SCv7_", "a code of sudoku.coach"},   {"N4Ig", "a code of f-puzzles or SudokuPad"},
    {"fpuzzlesN4", "a code of SudokuPad"}, {"fpuzN4", "a code of SudokuPad"},
    {"sclN4", "a code of SudokuPad"},      {"ctcN4", "a code of SudokuPad"},
};

/* A link names its site and, where that has other pages too, the part that holds a puzzle. */
static const struct {
    const char *site, *part, *name;
} links[] = {
    {"sudoku.coach/", "/s/", "sudoku.coach"},
    {"sudoku.coach/", "scv7_", "sudoku.coach"},
    {"sudokupad.app/", "", "SudokuPad"},
    {"crackingthecryptic.com/", "/sudoku/", "SudokuPad"},
    {"f-puzzles.com/?", "", "f-puzzles"},
    {"penpa", "p=", "Penpa+"},
    {"sudokumaker.app/", "puzzle=", "Sudoku Maker"},
    {"puzz.link/", "?sudoku", "puzz.link"},
    {"pzv.jp/", "?sudoku", "PUZ-PRE"},
};

bool nonet_name_unread(span line, draft *out) {
    enum { SHORTEST_CODE = 40 };
    span word = trimmed_of(line, " \t\"'`");
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        if (length_of(word) >= SHORTEST_CODE && *word.at == *codes[i].start &&
            memcmp(word.at, codes[i].start, strlen(codes[i].start)) == 0) {
            return nonet_fault_unread(out, codes[i].name);
        }
    }
    return false;
}

bool nonet_name_unread_link(span link, draft *out) {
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
