/* New puzzles. */
#include "answer/answer.h"

nonet_status nonet_json_generate(nonet_buffer *out, const nonet_subject *subject,
                                 const nonet_generate_options *options, uint64_t number) {
    int recipe = nonet_generate_recipe(options);
    if (recipe == 0) {
        return NONET_INVALID;
    }
    json_writer json = nonet_begin_answer(out, subject);
    /* A string, because many JSON readers round a large number. */
    char digits[sizeof "18446744073709551615"];
    nonet_buffer seed_text = string_buffer(digits, sizeof digits);
    nonet_buffer_add_number(&seed_text, options->seed);
    nonet_put_string(&json, "seed", digits);
    nonet_put_number(&json, "number", number);
    if (recipe > 1) {
        const char *level = nonet_generate_level(options);
        nonet_put_number(&json, "recipe", recipe);
        if (level) {
            nonet_put_string(&json, "level", level);
        } else {
            nonet_put_null(&json, "level");
        }
    }
    return nonet_end_answer(&json);
}
