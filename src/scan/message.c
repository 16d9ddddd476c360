#include "scan/message.h"

#include "base/buffer.h"

typedef struct wording {
    const char *name, *words;
} wording;

static const wording REFUSALS[] = {
    [NONET_REFUSAL_NO_GRID] = {"no grid", "no Sudoku grid was found in the picture"},
    [NONET_REFUSAL_CUT_OFF] =
        {"cut off", "part of the grid is hidden or outside the picture, or it is not 9 by 9"},
    [NONET_REFUSAL_OTHER_SIZE] = {"other size", "the grid in the picture is not 9 by 9"},
    [NONET_REFUSAL_NO_DIGITS] = {"no digits",
                                 "the grid in the picture has too few digits that can be read"},
    [NONET_REFUSAL_TOO_LARGE] = {"too large", "the picture has more than 100 megapixels"},
};

static const wording MARKINGS[] = {
    [NONET_MARKING_LINES] = {"lines", "lines across its cells"},
    [NONET_MARKING_CAGES] = {"cages", "cages"},
    [NONET_MARKING_REGIONS] = {"regions", "regions that are not the usual boxes"},
    [NONET_MARKING_SHADING] = {"shading", "shaded cells"},
    [NONET_MARKING_SIGNS] = {"signs", "signs between its cells"},
};

const char *nonet_refusal_name(nonet_refusal refusal) {
    return (size_t)refusal < sizeof REFUSALS / sizeof *REFUSALS ? REFUSALS[refusal].name : NULL;
}

const char *nonet_marking_name(nonet_marking marking) {
    return (size_t)marking < sizeof MARKINGS / sizeof *MARKINGS ? MARKINGS[marking].name : NULL;
}

void nonet_word_scan(nonet_scan *scan) {
    nonet_buffer text = string_buffer(scan->message, sizeof scan->message);
    if (scan->marking) {
        add_string(&text, "the grid has ");
        add_string(&text, MARKINGS[scan->marking].words);
        add_string(&text, ", so it may be a variant; ");
        add_string(&text, scan->refusal ? "only classic puzzles are read from pictures"
                                        : "only its digits were read");
    } else if (scan->refusal) {
        add_string(&text, REFUSALS[scan->refusal].words);
    }
}
