/* The signs that a puzzle has other rules than the classic ones. */
#ifndef NONET_TEXT_NAMES_VARIANT_H
#define NONET_TEXT_NAMES_VARIANT_H

#include "rules/rule.h"
#include "text/names/key.h"

enum { EVIDENCE_SIZE = 28 };

typedef struct variant {
    const char *name; /* "killer"; "" for one that is not known; NULL for classic Sudoku */
    char evidence[EVIDENCE_SIZE]; /* the start of the text that says so */
    bool is_doubtful;             /* "Killer" may be a level, and "diagonal" a symmetry */
    bool is_passing;              /* it speaks of the next grid, and not of all below it */
} variant;

/* Keeps the mark that says more: a sure one, and then one with a name. */
void nonet_note_variant(variant *known, const variant *found);

/* A quick test that spares most titles and remarks the search for a variant's name. */
bool nonet_may_name_variant(span text);

variant nonet_variant(const char *name, span text);

/* Anything but false, 0, null, "none", nothing and the like. */
bool nonet_is_set(span value);

/* Sets the `sign` and the `variant` of the key with this name. */
void nonet_find_sign(key *self, span name);

/* The variant that one value under the key marks. */
variant nonet_variant_in_value(const key *under, span value);

/* One that a sentence calls a Sudoku, or states a rule of: "Killer puzzles of the week" does
 * neither. The mark is doubtful. */
variant nonet_variant_in_prose(span text);

/* A word such as thermo=r1c1-r1c2 or box=3x2, which is a rule only straight after the cells, and
 * only with its sign. */
variant nonet_variant_in_stray_rule(span text, bool is_other_size);

/* A rule such as anti-king or thermo=r1c1-r1c2, in a field whose own name says nothing. */
variant nonet_variant_in_field(span name, span value);

/* A quick test for that, by the first letters of anti-king, cages, diagonals and so on. */
static inline bool may_be_rule_field(span value) {
    return length_of(value) > 6 && is_one_of('a' - 1 + (*value.at & 31), "acdnrtw");
}

/* The variant that the name of a type or a page speaks of. */
variant nonet_variant_in_name(span name);

/* The same for an address, whose words run together. Such a site may have classic puzzles too, so
 * the mark is doubtful. */
variant nonet_variant_in_site(span site);

/* Whether a line of text, such as "Type: killer" or "Classic Sudoku", says what the rules are. */
bool nonet_read_rules_label(key_cache *keys, span line, variant *out);

/* What 81 labels, 81 cell numbers or 81 pairs of coordinates make of the grid. */
typedef enum { REGIONS_NONE, REGIONS_BOXES, REGIONS_IRREGULAR } regions;
regions nonet_regions_in(const uint16_t *numbers, int count);

/* The same for a character a cell, from 4x4 to 9x9. */
regions nonet_regions_in_text(span labels);

#endif
