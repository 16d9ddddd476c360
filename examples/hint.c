/* Asks for a hint twice: once with a wrong digit on the board, and once after taking it out. */
#include <nonet.h>

#include <stdio.h>

static const nonet_grid puzzle = {{
    5, 3, 0, 0, 7, 0, 0, 0, 0, /**/ 6, 0, 0, 1, 9, 5, 0, 0, 0, /**/ 0, 9, 8, 0, 0, 0, 0, 6, 0,
    8, 0, 0, 0, 6, 0, 0, 0, 3, /**/ 4, 0, 0, 8, 0, 3, 0, 0, 1, /**/ 7, 0, 0, 0, 2, 0, 0, 0, 6,
    0, 6, 0, 0, 0, 0, 2, 8, 0, /**/ 0, 0, 0, 4, 1, 9, 0, 0, 5, /**/ 0, 0, 0, 0, 8, 0, 0, 7, 9,
}};

static void print_hint(nonet_logic *logic, const nonet_position *position) {
    const nonet_hint *hint = NULL;
    nonet_status status = nonet_find_hint_at(logic, position, NULL, &hint);
    if (status != NONET_OK) {
        printf("No hint: %s\n", nonet_status_name(status));
        return;
    }
    for (size_t i = 0; i < hint->mistake_count; i++) {
        printf("Mistake in %s\n", nonet_cell_name(hint->mistakes[i].cell));
    }
    for (size_t i = 0; i < hint->step_count; i++) {
        printf("%s: %s\n", hint->steps[i]->technique, hint->steps[i]->text);
    }
}

int main(void) {
    nonet_logic *logic = nonet_logic_create();
    if (!logic) {
        return 2;
    }
    nonet_position position = {.givens = puzzle};
    position.entries.cells[2] = 1;
    print_hint(logic, &position);
    position.entries.cells[2] = 0;
    print_hint(logic, &position);
    nonet_logic_free(logic);
    return 0;
}
