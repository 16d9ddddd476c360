#include "grid/grid.h"

#define NUMBERED(prefix)                                                                           \
    prefix "1", prefix "2", prefix "3", prefix "4", prefix "5", prefix "6", prefix "7",            \
        prefix "8", prefix "9"

const char *nonet_version(void) {
    return NONET_VERSION;
}

const char *nonet_cell_name(int cell) {
    static const char names[CELLS][sizeof "r1c1"] = {
        NUMBERED("r1c"), NUMBERED("r2c"), NUMBERED("r3c"), NUMBERED("r4c"), NUMBERED("r5c"),
        NUMBERED("r6c"), NUMBERED("r7c"), NUMBERED("r8c"), NUMBERED("r9c"),
    };
    return cell >= 0 && cell < CELLS ? names[cell] : NULL;
}

const char *nonet_unit_name(int unit) {
    static const char names[UNITS][sizeof "column 1"] = {NUMBERED("row "), NUMBERED("column "),
                                                         NUMBERED("box ")};
    return unit >= 0 && unit < UNITS ? names[unit] : NULL;
}

const char *nonet_status_name(nonet_status status) {
    switch (status) {
    case NONET_UNIQUE:
        return "unique";
    case NONET_UNSOLVABLE:
        return "unsolvable";
    case NONET_MULTIPLE:
        return "multiple";
    case NONET_STOPPED:
        return "stopped";
    case NONET_NO_MEMORY:
        return "no memory";
    case NONET_LIMIT:
        return "limit";
    case NONET_INVALID:
        break;
    }
    return "invalid";
}
