#include "text/names/names.h"

/* The first row that has a word of the name counts: `initial_state` is a puzzle, `puzzle_state` is
 * not. */
static const struct {
    role part;
    const char *words;
} roles[] = {
    {ROLE_PREDICTION, "prediction predicted pred proposed attempt guess guesses submission "
                      "submitted response completion "},
    {ROLE_SOLUTION, "solution answer solved sol soln "},
    {ROLE_ASIDE,
     "step mask fixed locked editable history undo redo moves symmetry colors colours "},
    {ROLE_STRUCK, "struck eliminated eliminations excluded "},
    {ROLE_NOTES, "note marks pencil pencilmark earmark "},
    {ROLE_CANDIDATES, "candidate allowed "},
    {ROLE_PUZZLE, "initial original given unsolved starting "},
    {ROLE_STATE, "state current progress position saved player solver user entries entered "},
    {ROLE_PUZZLE, "puzzle quiz quizzes question problem clues start mission "},
    {ROLE_BOARD, "board grid cells values "},
};

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

span nonet_take_name_word(span *rest) {
    while (rest->at < rest->end && !is_letter(*rest->at)) {
        rest->at++;
    }
    span word = {rest->at, rest->at};
    while (word.end < rest->end && is_letter(*word.end)) {
        bool starts_next = word.end > word.at && is_capital(*word.end) &&
                           (!is_capital(word.end[-1]) ||
                            (word.end + 1 < rest->end && word.end[1] >= 'a' && word.end[1] <= 'z'));
        if (starts_next) {
            break;
        }
        word.end++;
    }
    rest->at = word.end;
    return word;
}

static bool is_entry(const char *word, const char *vocabulary) {
    for (const char *at = vocabulary; (at = strstr(at, word)); at++) {
        if (at == vocabulary || at[-1] == ' ') {
            return true;
        }
    }
    return false;
}

bool nonet_is_word(span word, const char *vocabulary) {
    char entry[32];
    int length = length_of(word);
    if (length == 0 || length + 2 > (int)sizeof entry) {
        return false;
    }
    for (int i = 0; i < length; i++) {
        entry[i] = word.at[i] > ' ' ? lower(word.at[i]) : FOREIGN;
    }
    memcpy(entry + length, " ", 2);
    if (is_entry(entry, vocabulary)) {
        return true;
    }
    bool is_plural = length > 1 && entry[length - 1] == 's';
    memcpy(entry + length - 1, " ", 2);
    return is_plural && is_entry(entry, vocabulary);
}

/* Names in one case run their words together, as in `solvedgrid`. */
static bool is_compound(span word, const char *vocabulary) {
    static const char nouns[][7] = {"board",  "grid", "puzzle", "sudoku",
                                    "string", "str",  "state",  "game"};
    const char *end = word.end - (lower(word.end[-1]) == 's');
    for (size_t i = 0; i < sizeof nouns / sizeof *nouns; i++) {
        size_t size = strlen(nouns[i]);
        if ((starts_with(word, nouns[i]) &&
             nonet_is_word((span){word.at + size, word.end}, vocabulary)) ||
            (starts_with((span){end - size, end}, nouns[i]) &&
             nonet_is_word((span){word.at, end - size}, vocabulary))) {
            return true;
        }
    }
    return false;
}

bool nonet_has_word(span name, const char *vocabulary) {
    enum { SHORTEST_COMPOUND = 7 };
    for (span word; length_of(word = nonet_take_name_word(&name)) > 0;) {
        if (nonet_is_word(word, vocabulary) ||
            (length_of(word) >= SHORTEST_COMPOUND && is_compound(word, vocabulary))) {
            return true;
        }
    }
    return false;
}

bool nonet_contains_word(span text, const char *vocabulary) {
    for (span rest = span_of(vocabulary), word; length_of(word = take_word(&rest, " ")) > 0;) {
        char entry[32] = {0};
        if (find(text, memcpy(entry, word.at, length_of(word)))) {
            return true;
        }
    }
    return false;
}

bool nonet_has_only_words(span name, const char *vocabulary) {
    for (span word; length_of(word = nonet_take_name_word(&name)) > 0;) {
        if (!nonet_is_word(word, vocabulary)) {
            return false;
        }
    }
    return true;
}

role nonet_role_of(span name) {
    static const char *const own[] = {"past",      "future", "shelf", "rubbed",
                                      "canonical", "steps",  NULL};
    if (equals_any(name, own)) {
        return ROLE_PRIVATE;
    }
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++) {
        if (nonet_has_word(name, roles[i].words)) {
            return roles[i].part;
        }
    }
    return ROLE_NONE;
}

puzzle_rank nonet_puzzle_rank(span name) {
    span stem = trimmed_of(name, " _0123456789");
    if (nonet_is_word(stem, "puzzle ")) {
        return RANK_PUZZLE;
    }
    if (nonet_is_word(stem, "quiz quizzes question problem ")) {
        return RANK_QUESTION;
    }
    if (nonet_has_word(name, "id url link name number num count hash title type seed source time "
                             "date size index rating score example previous next other ")) {
        return RANK_NONE;
    }
    role part = nonet_role_of(name);
    if (part == ROLE_PUZZLE) {
        return RANK_GIVENS;
    }
    if (part == ROLE_BOARD || nonet_is_word(stem, "sudoku ")) {
        return RANK_BOARD;
    }
    return nonet_is_word(stem, "input prompt data task ") ? RANK_INPUT : RANK_NONE;
}

/* The last word says what a field is: `gpt_response` is a response, and `response_time` a time. */
static span last_noun(span name) {
    span noun = {name.at, name.at};
    for (span word; length_of(word = nonet_take_name_word(&name)) > 0;) {
        if (!nonet_is_word(word, "text txt str string grid board puzzle sudoku content raw full "
                                 "final extracted parsed model llm json line v ") ||
            length_of(noun) == 0) {
            noun = word;
        }
    }
    return noun;
}

reply_rank nonet_reply_rank(span name) {
    static const char answers[] = "answer solution output result ans sol soln solved ";
    static const char extracts[] = "extracted parsed final filtered ";
    span noun = last_noun(name);
    bool is_whole =
        nonet_has_word(noun, "response completion reply replies generation resp choices ");
    bool is_guess =
        nonet_has_word(noun, "prediction predicted pred proposed proposal attempt guess "
                             "guesses submission submitted generated extracted parsed ");
    if (!is_whole && !is_guess && !nonet_has_word(noun, answers)) {
        return nonet_has_only_words(name, "ground truth ") && length_of(noun) > 0 ? REPLY_SOLUTION
                                                                                  : REPLY_NONE;
    }
    if (nonet_has_word(name, "is has num n ")) {
        return REPLY_NONE;
    }
    if (nonet_has_word(name,
                       "expected reference ref gold golden true correct target ideal truth gt "
                       "label official known ")) {
        return REPLY_SOLUTION;
    }
    if (nonet_has_word(name, extracts)) {
        return REPLY_EXTRACTED;
    }
    bool is_authored = nonet_has_word(
        name, "model llm ai gpt agent assistant student user player my predicted pred proposed "
              "submitted generated attempted guessed response raw ");
    if (is_whole ||
        (is_authored && (nonet_has_word(noun, "output ") || nonet_has_word(name, "raw full ")))) {
        return REPLY_WHOLE;
    }
    if (is_guess || is_authored) {
        return REPLY_ANSWER;
    }
    return nonet_is_word(noun, "result ") ? REPLY_NONE : REPLY_SOLUTION;
}

static const char *const part_words[PARTS] = {
    [PART_NOTES] = "note mark earmark pencilmark candidate ",
    [PART_GIVEN] = "given fixed locked initial original clue readonly preset prefilled immutable ",
    [PART_VALUE] = "value val digit number num v ",
    [PART_EDITABLE] = "editable ",
    [PART_ROW] = "row r y ",
    [PART_COLUMN] = "column col x ",
    [PART_PLACE] = "position pos index idx id i ",
    [PART_REGION] = "region ",
};

cell_part nonet_cell_part_of(span name) {
    enum { LONGEST_NAME = 20 };
    if (length_of(name) > LONGEST_NAME) {
        return PART_OTHER;
    }
    if (nonet_has_word(name, part_words[PART_NOTES])) {
        return PART_NOTES;
    }
    span word = nonet_take_name_word(&name);
    word = nonet_is_word(word, "is cell current ") ? nonet_take_name_word(&name) : word;
    for (cell_part part = PART_VALUE; name.at == name.end && part < PARTS; part++) {
        if (nonet_is_word(word, part_words[part])) {
            return part;
        }
    }
    return PART_OTHER;
}
