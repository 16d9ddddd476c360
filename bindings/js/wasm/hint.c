/* Hints and mistakes. */
#include "logic.h"

EXPORT(nonet_status, hint, (void)) {
    const nonet_hint *hint = NULL;
    nonet_status status = nonet_find_hint_at(shared_logic(), &input, &teaching_options, &hint);
    return nonet_json_hint(&answer, &subject, status, hint);
}

EXPORT(nonet_status, mistakes, (void)) {
    const nonet_hint *hint = NULL;
    nonet_status status = nonet_find_mistakes_at(shared_logic(), &input, &logic_options, &hint);
    return nonet_json_hint(&answer, &subject, status, hint);
}
