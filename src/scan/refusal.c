#include <nonet.h>

static const struct {
    const char *name, *message;
} REFUSALS[] = {
    [NONET_REFUSAL_NO_GRID] = {"no grid", "no Sudoku grid was found in the picture"},
    [NONET_REFUSAL_CUT_OFF] = {"cut off", "part of the grid is hidden or outside the picture"},
    [NONET_REFUSAL_OTHER_SIZE] = {"other size", "the grid in the picture is not 9 by 9"},
    [NONET_REFUSAL_NO_DIGITS] = {"no digits",
                                 "the grid in the picture has too few digits that can be read"},
    [NONET_REFUSAL_TOO_LARGE] = {"too large", "the picture has more than 100 megapixels"},
};

static bool is_known(nonet_refusal refusal) {
    return (size_t)refusal < sizeof REFUSALS / sizeof *REFUSALS;
}

const char *nonet_refusal_name(nonet_refusal refusal) {
    return is_known(refusal) ? REFUSALS[refusal].name : NULL;
}

const char *nonet_refusal_message(nonet_refusal refusal) {
    return is_known(refusal) ? REFUSALS[refusal].message : NULL;
}
