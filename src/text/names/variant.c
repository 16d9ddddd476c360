#include "text/names/variant.h"

#include "text/chars/plain.h"

/* A strong word names its variant wherever it stands. A weak one has other meanings, and counts
 * only among words that say nothing else: `magic_square` does, and `from_magic_book` does not. */
static const struct {
    const char *name, *strong, *weak;
} variants[] = {
    {"killer", "killer killercage littlekillersum sumdoku ", "cage sum "},
    {"jigsaw", "jigsaw irregular squiggly nonomino jigmap ", "chaos "},
    {"diagonal", "diagonal diagonale antidiagonal argyle ", "x diag "},
    {"windoku", "windoku hyper ", "window nrc "},
    {"anti-knight", "antiknight ", "knight "},
    {"anti-king", "antiking ", "king "},
    {"non-consecutive", "nonconsecutive nonconsec ", "consecutive consec orth "},
    {"thermo", "thermo thermometer ", ""},
    {"kropki", "kropki ", "ratio difference dot "},
    {"sandwich", "sandwich sandwichsum ", ""},
    {"arrow", "", "arrow "},
    {"odd-even", "oddeven evenodd ", "odd even parity "},
    {"greater than", "greaterthan futoshiki inequality inequalities ", "greater comparison "},
    {"XV", "", "xv "},
    {"magic square", "magicsquare ", "magic "},
    {"disjoint groups", "disjoint disjointgroup coloursudoku colorsudoku ", "offset "},
    {"extra regions", "extraregion girandola centerdot centredot ", "asterisk percent "},
    {"samurai", "samurai ", ""},
    {"lines", "renban whisper palindrome betweenline regionsumline entropicline ", ""},
    {"", "kenken calcudoku mathdoku kakuro roxdoku latinsquare quadruple miracle ",
     "clone minimum maximum "},
};

static const char fillers[] =
    "sudoku su doku puzzle game is has use with enable enabled constraint rule mode variant type "
    "anti non no move group square cell than main positive negative and adjacent adjacency aspx "
    "htm html "
    "php solver player daily play easy medium hard expert ";

/* A key with one of these is about something else, as `diagonal_symmetry` is. */
static const char other_subjects[] =
    "symmetry symmetric symmetrical symm sym show highlight color colour icon theme font "
    "difficulty "
    "level grade author from file mime content technique strategy count time score ";

static const char classic_words[] =
    "classic classical standard normal regular default plain vanilla traditional basic ordinary "
    "original none sudoku row column col box boxes block easy medium hard expert ";

/* Rules that the classic ones have no need of. */
static const char rule_words[] =
    "cage knight king consecutive arrow sum adjacent orthogonally diagonally circle shaded odd "
    "differ increase bulb ratio chess prime grey gray white black blue green purple orange ";

variant nonet_variant(const char *name, span text) {
    variant found = {.name = name};
    memcpy(found.evidence, text.at,
           length_of(text) < EVIDENCE_SIZE ? length_of(text) : EVIDENCE_SIZE - 1);
    return found;
}

static int weight_of(const variant *mark) {
    return mark->name ? 1 + (*mark->name != '\0') + 2 * !mark->is_doubtful : 0;
}

void nonet_note_variant(variant *known, const variant *found) {
    if (weight_of(found) > weight_of(known)) {
        *known = *found;
    }
}

bool nonet_may_name_variant(span text) {
    typedef uint32_t four_stems __attribute__((vector_size(16)));
    static const char stems[28][4] = {"doku", "kill", "cage", "diag", "jigs", "irre", "squi",
                                      "hype", "knig", "king", "cons", "ther", "krop", "sand",
                                      "samu", "vari", "disj", "renb", "whis", "pali", "arro",
                                      "mira", "argy", "futo", "nega", "regi", "cand", "gira"};
    for (; length_of(text) >= 4; text.at++) {
        if (text.at[3] < 'A') {
            text.at += 3;
            continue;
        }
        uint32_t letters;
        memcpy(&letters, text.at, 4);
        bytes16 same = {0};
        for (size_t i = 0; i < sizeof stems / sizeof *stems; i += 4) {
            same |= (bytes16)((four_stems)load16(stems + i) == (letters | 0x20202020));
        }
        if (any_set(same)) {
            return true;
        }
    }
    return false;
}

static const char *name_of_word(span word, bool counts_weak) {
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        if (nonet_has_word(word, variants[i].strong) ||
            (counts_weak && nonet_has_word(word, variants[i].weak))) {
            return variants[i].name;
        }
    }
    return NULL;
}

/* "9x9" has an x that is no word. */
static bool is_times(span word, span text) {
    return word.at > text.at && is_digit(word.at[-1]) && equals(word, "x");
}

typedef struct mention {
    const char *name;
    bool is_strong;
    bool is_alone; /* every other word is a filler */
} mention;

static mention mention_in(span text, const char *more_fillers) {
    mention found = {.is_alone = true};
    span rest = text;
    for (span word; length_of(word = nonet_take_name_word(&rest)) > 0;) {
        const char *name = is_times(word, text) ? NULL : name_of_word(word, true);
        if (name && !found.is_strong) {
            found.name = name;
            found.is_strong = name_of_word(word, false) != NULL;
        }
        found.is_alone &= name || is_times(word, text) || nonet_is_word(word, fillers) ||
                          nonet_is_word(word, more_fillers);
    }
    return found;
}

variant nonet_variant_in_name(span name) {
    mention found = mention_in(name, "");
    if (!found.name && find(name, "sudoku") && nonet_has_word(name, "colour color ") &&
        mention_in(name, "colour color ").is_alone) {
        return nonet_variant("disjoint groups", name);
    }
    return nonet_variant(found.is_strong || found.is_alone ? found.name : NULL, name);
}

variant nonet_variant_in_site(span site) {
    bool is_sudoku = find(site, "doku");
    const char *name = NULL;
    for (size_t i = 0; !name && i < sizeof variants / sizeof *variants; i++) {
        const char *words = variants[i].strong;
        bool is_named = is_sudoku ? nonet_contains_word(site, words) : nonet_has_word(site, words);
        name = is_named ? variants[i].name : NULL;
    }
    if (!name && is_sudoku && nonet_has_word(site, "x ") && !find(site, "9x9")) {
        name = "diagonal";
    }
    variant mark = nonet_variant(name, site);
    mark.is_doubtful = true;
    return mark;
}

static variant variant_in_title(span title) {
    if (!nonet_may_name_variant(title)) {
        return (variant){0};
    }
    mention found = mention_in(title, "solve this the following a an here of day my today s ");
    bool is_sudoku = find(title, "doku");
    bool is_named = is_sudoku || found.is_strong || nonet_has_word(title, "anti non ");
    variant mark = nonet_variant(found.is_alone && is_named ? found.name : NULL, trimmed(title));
    mark.is_doubtful =
        !is_sudoku && nonet_has_word(title, "killer diagonal hyper samurai sandwich irregular ");
    return mark;
}

/* `ignored` is a vocabulary. */
static variant variant_in_rules(span rules, const char *ignored) {
    variant found = {0};
    bool is_denied = false;
    span rest = rules;
    for (span word; length_of(word = nonet_take_name_word(&rest)) > 0;) {
        bool is_sign = !is_denied && !nonet_is_word(word, ignored) &&
                       (name_of_word(word, false) || nonet_is_word(word, rule_words));
        const char *name = is_sign ? name_of_word(word, true) : NULL;
        if (name || (is_sign && !found.name)) {
            found = nonet_variant(name ? name : "", word);
        }
        if (name) {
            return found;
        }
        is_denied = nonet_is_word(word, "no not without ") ||
                    (is_denied && (name_of_word(word, true) || nonet_is_word(word, "or anti ")));
    }
    return found.name || !mention_in(rules, "").is_alone || nonet_has_word(rules, "no ")
               ? found
               : nonet_variant_in_name(rules);
}

/* Most sentences that pass the quick test have only a word such as "Sudoku" or "other". */
static bool has_variant_word(span text) {
    for (span word; length_of(word = nonet_take_name_word(&text)) > 0;) {
        bool has_stem = nonet_may_name_variant(word) && !equals(word, "sudoku");
        for (size_t i = 0; has_stem && i < sizeof variants / sizeof *variants; i++) {
            if (nonet_is_word(word, variants[i].strong) || nonet_is_word(word, variants[i].weak)) {
                return true;
            }
        }
    }
    return false;
}

static variant variant_in_description(span text) {
    if (!nonet_may_name_variant(text)) {
        return (variant){0};
    }
    bool is_x = find(text, "sudoku x ") || find(text, "sudoku-x") || find(text, "x-sudoku");
    if ((!is_x && !has_variant_word(text)) || find(text, "symm") || find(text, "x wing")) {
        return (variant){0};
    }
    /* Any Sudoku may be told that its rows sum to 45. */
    variant named = variant_in_rules(text, "sum odd ");
    named = is_x && !named.name ? nonet_variant("diagonal", text) : named;
    named.is_doubtful = true;
    return named.name && (*named.name || name_of_word(text, false)) ? named : (variant){0};
}

variant nonet_variant_in_prose(span text) {
    static const char telling[] =
        "must cannot sum add contain hold differ repeat apart rule constraint increase apply anti "
        "non antiknight antiking nonconsecutive thermo kropki renban windoku ";
    variant named = variant_in_description(text);
    span last = {text.at, text.at};
    for (span word; named.name && length_of(word = nonet_take_name_word(&text)) > 0; last = word) {
        if (nonet_is_word(word, telling) || starts_with_cell_name((span){word.at, text.end}) ||
            (nonet_is_word(word, "sudoku ") && name_of_word(last, true)) ||
            (nonet_is_word(last, "sudoku ") && name_of_word(word, true))) {
            return named;
        }
    }
    return (variant){0};
}

static bool is_rule_with(span name, span value) {
    span after = value;
    bool has_number = length_of(take_digits(&after)) > 0;
    if (equals(name, "box")) {
        return has_number && starts_with(after, "x") && !starts_with(value, "3x3");
    }
    if (equals(name, "regions") || equals(name, "cages")) {
        return is_alphanumeric(*value.at) && length_of(take_word(&value, " ,;([{")) >= 4 * 4;
    }
    return starts_with_cell_name(trimmed_of(after, " :")) && nonet_rule_named(name) < RULE_TYPES;
}

variant nonet_variant_in_stray_rule(span text, bool is_other_size) {
    text = up_to(text, '#');
    bool may_lack_sign = is_other_size || nonet_may_name_variant(text);
    for (span rest = text, name; (may_lack_sign || contains_any(rest, "=")) &&
                                 length_of(name = take_word(&rest, " \t,;:=\"")) > 0;) {
        span value = trimmed_of(rest, " :=");
        bool has_sign = starts_with(trimmed(rest), "=");
        bool is_tall_box = equals(name, "box") && length_of(value) > 2 && value.at[0] > value.at[2];
        if (length_of(value) > 0 &&
            (has_sign || (is_tall_box ? is_other_size : nonet_may_name_variant(name))) &&
            is_rule_with(name, value)) {
            const char *known = name_of_word(name, true);
            variant mark = nonet_variant(known ? known : "", (span){name.at, text.end});
            mark.is_doubtful = !has_sign && !name_of_word(name, false);
            return mark;
        }
    }
    return (variant){0};
}

variant nonet_variant_in_field(span name, span value) {
    if (!nonet_may_name_variant(value) || nonet_has_word(name, other_subjects)) {
        return (variant){0};
    }
    variant stray = nonet_variant_in_stray_rule(value, false);
    if (stray.name ||
        !nonet_has_only_words(value, "anti non knight king consecutive antiknight antiking "
                                     "nonconsecutive windoku diagonals disjoint groups ")) {
        return stray;
    }
    variant named = variant_in_title(value);
    named.is_doubtful = true;
    return named;
}

bool nonet_is_set(span value) {
    value = trimmed_of(value, " \t\"'[]{}");
    bool has_digits = has_any(value, "123456789");
    return (has_digits && !equals(value, "-1")) ||
           !nonet_has_only_words(value, "false null none nil no off nan na n a f undefined ");
}

static bool says_classic(span value) {
    bool is_size = find(value, "9x9") || find(value, "3x3") || equals(value, "9");
    if (!nonet_is_set(value) || (is_size && count_where(value, is_letter) <= 1)) {
        return true;
    }
    span rest = value;
    for (span word; length_of(word = nonet_take_name_word(&rest)) > 0;) {
        if (!is_times(word, value) && !nonet_has_word(word, classic_words)) {
            return false;
        }
    }
    return count_where(value, is_letter) > 0;
}

variant nonet_variant_in_value(const key *under, span value) {
    variant by_key = nonet_variant(under->variant, span_of(under->text));
    bool is_true = equals(value, "true");
    switch (under->sign) {
    case SIGN_TYPE:
        return nonet_variant_in_name(value);
    case SIGN_VARIANT: {
        variant named = nonet_variant_in_name(value);
        if (named.name || says_classic(value)) {
            return named;
        }
        return is_true || count_where(value, is_letter) == 0 ? by_key : nonet_variant("", value);
    }
    case SIGN_RULES:
        return variant_in_rules(value, "");
    case SIGN_TITLE: {
        variant named = variant_in_title(value);
        return named.name ? named : variant_in_description(value);
    }
    case SIGN_FLAG:
    case SIGN_CAGES:
        return nonet_is_set(value) && !says_classic(value) ? by_key : (variant){0};
    case SIGN_WEAK_FLAG:
        return is_true ? by_key : (variant){0};
    case SIGN_REGIONS:
        return nonet_regions_in_text(value) == REGIONS_IRREGULAR ? by_key : (variant){0};
    case SIGN_BOXES:
        return equals(value, "false") ? by_key : (variant){0};
    default:
        return (variant){0};
    }
}

/* The first row that fits a key counts. With `others`, the key may have no further words. */
static const struct {
    sign_kind sign;
    const char *variant, *words, *others;
} signs[] = {
    {SIGN_CAGES, "killer", "cage killercage ", "killer sum has map data list cell "},
    {SIGN_CAGES, "", "visual ", "element "},
    {SIGN_REGIONS, "jigsaw", "region regionmap area zone shape ",
     "map layout id extra custom cell jigsaw irregular grid "},
    {SIGN_REGIONS, "jigsaw", "map layout ", "box block "},
    {SIGN_BOXES, "Latin square", "boxes ", ""},
    {SIGN_VARIANT, "", "variant variante variation ", "sudoku puzzle game is has name type "},
    {SIGN_RULES, "", "rule ruleset constraint ", NULL},
    {SIGN_TYPE, "", "type kind mode category genre tag style gametype subtype flavor flavour ",
     NULL},
    {SIGN_TITLE, "", "title name description instruction comment url ", "puzzle "},
};

static bool has_only(span name, const char *words, const char *others) {
    for (span word; length_of(word = nonet_take_name_word(&name)) > 0;) {
        if (!nonet_has_word(word, words) && !nonet_is_word(word, others)) {
            return false;
        }
    }
    return true;
}

void nonet_find_sign(key *self, span name) {
    if (nonet_has_word(name, other_subjects)) {
        return;
    }
    mention found = mention_in(name, "");
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        bool fits = signs[i].others ? has_only(name, signs[i].words, signs[i].others)
                                    : !found.is_strong && !(found.name && found.is_alone);
        if (fits && nonet_has_word(name, signs[i].words)) {
            self->sign = signs[i].sign;
            self->variant = signs[i].variant;
            return;
        }
    }
    if (found.name && (found.is_strong || found.is_alone)) {
        bool is_plain = found.is_strong || nonet_has_word(name, "knight king ") ||
                        nonet_has_word(name, "anti non sudoku is constraint ");
        self->sign = is_plain ? SIGN_FLAG : SIGN_WEAK_FLAG;
        self->variant = found.name;
    }
}

bool nonet_read_rules_label(key_cache *keys, span line, variant *out) {
    enum { LONGEST_LABEL = 20, LONGEST_TITLE = 60 };
    line = trimmed_of(line, " \t#%/*-=");
    span label = trimmed_of((span){line.at, find_any(line, ":=")}, " \t\"'");
    span value = {find_any(line, ":="), line.end};
    if (equals(value, ":") && (equals(label, "cages") || equals(label, "regions"))) {
        *out = nonet_variant(equals(label, "cages") ? "killer" : "jigsaw", label);
        return true;
    }
    value = trimmed_of(value, " \t:=\"',;");
    if (length_of(value) > 0 && length_of(label) <= LONGEST_LABEL) {
        const key *under = nonet_look_up_key(keys, trimmed_of(label, " #0123456789"));
        /* In source code, `diagonal` may be any variable. */
        bool is_code = under->sign >= SIGN_FLAG && is_letter(*value.at) &&
                       !nonet_is_word(value, "true yes on ");
        /* A list that opens here, or has shapes in it, is as good as a flag that is set. */
        bool is_list = under->sign >= SIGN_FLAG && under->sign <= SIGN_CAGES &&
                       (equals(value, "[") || (*value.at == '[' && length_of(value) > 4 &&
                                               is_one_of(value.at[1], "[({")));
        *out = is_code ? (variant){0}
                       : nonet_variant_in_value(under, is_list ? span_of("true") : value);
        if (out->name || (under->sign >= SIGN_TYPE && under->sign <= SIGN_RULES &&
                          nonet_has_word(value, "classic standard normal regular "))) {
            return true;
        }
    }
    const char *scheme = has_any(value, "/") ? find(line, "://") : NULL;
    if (scheme) {
        *out = nonet_variant_in_site(take_word(&(span){scheme + 3, line.end}, "/?# \t"));
        if (out->name) {
            return true;
        }
    }
    if (length_of(label) > LONGEST_TITLE || !nonet_may_name_variant(label)) {
        return false;
    }
    /* With no "Sudoku" in it, the label may be a flag that is off, or a header. */
    bool is_sudoku = find(label, "doku");
    if (!is_sudoku && (length_of(value) > 0 || has_any(label, ",;\t|"))) {
        return false;
    }
    *out = variant_in_title(label);
    return out->name || (is_sudoku && mention_in(label, classic_words).is_alone);
}
