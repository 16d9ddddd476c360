#include "logic.h"

const nonet_logic_options logic_options = {.size = sizeof logic_options, .stop = &timeout};
const nonet_logic_options teaching_options = {
    .size = sizeof teaching_options, .stop = &timeout, .teach = true};

nonet_logic *shared_logic(void) {
    static nonet_logic *logic;
    if (!logic) {
        logic = required(nonet_logic_create());
    }
    return logic;
}
