/* Two small letters together, as in "only", belong to no cell. So a row can only lie where there is
 * a long enough gap between two such pairs: " 5 3 4 6 7 " is one, and " r4c7 " is too short. */
#include "check/proposal/prose.h"

#include "text/chars/plain.h"

enum { LONGEST_GAP = 7 };

/* Only a to w count, since x is a blank. The sum brings them to the top of the signed bytes. */
static inline bytes16 small_letters_at(const char *at) {
    typedef int8_t signed16 __attribute__((vector_size(16)));
    return (bytes16)((signed16)(load16(at) + (INT8_MAX - 'w')) > INT8_MAX - 'w' + 'a' - 1);
}

static bool is_pair(const char *at) {
    return at[0] >= 'a' && at[0] <= 'w' && at[1] >= 'a' && at[1] <= 'w';
}

/* A line's end, a list, markup, or a character of another script. */
static bool is_stop(char c) {
    return (uint8_t)(c - ' ') > '~' - ' ' || is_one_of(c, "[\\<");
}

/* The first such character, or the last letter before a long gap. */
static inline const char *find_gap(span text, int gap) {
    for (; length_of(text) > 16 + LONGEST_GAP; text.at += 16) {
        bytes16 block = load16(text.at);
        bytes16 letters = small_letters_at(text.at);
        bytes16 pairs = {0};
        for (int i = 1; i <= gap + 1; i++) {
            bytes16 next = small_letters_at(text.at + i);
            pairs |= letters & next;
            letters = next;
        }
        bytes16 stops = ~pairs | (bytes16)((bytes16)(block - ' ') > '~' - ' ') |
                        (bytes16)((bytes16)(block - '[') <= '\\' - '[') | (bytes16)(block == '<');
        if (any_set(stops)) {
            return text.at + first_set(stops);
        }
    }
    return text.at;
}

const char *nonet_skip_prose(span rest, int size) {
    int fewest_cells = size >= 9 ? LONGEST_GAP : size - size / 4;
    const char *at = rest.at - 1;
    for (int written = 0; written < fewest_cells; at += written < fewest_cells) {
        span text = {at, rest.end};
        at = size >= 9 ? find_gap(text, LONGEST_GAP) : find_gap(text, fewest_cells);
        /* Each cell takes a character that is no space. */
        for (written = -1;
             at + 1 < rest.end && !is_stop(*at) && !is_pair(at) && written < fewest_cells; at++) {
            written += *at != ' ';
        }
        if (written < fewest_cells && *at == '\n') {
            return at;
        }
        if (at + 1 >= rest.end || is_stop(*at)) {
            break;
        }
    }
    while (at > rest.at && !is_pair(at - 2)) {
        at--;
    }
    while (at > rest.at && is_in_word(at[-1])) {
        at--;
    }
    return at > rest.at ? at : rest.at;
}
