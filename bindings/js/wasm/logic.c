#include "logic.h"

const nonet_logic_options logic_options = {.size = sizeof logic_options, .stop = &timeout};

nonet_logic *shared_logic(void) {
    static nonet_logic *logic;
    if (!logic) {
        logic = required(nonet_logic_create());
    }
    return logic;
}
