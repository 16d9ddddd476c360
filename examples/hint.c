/* Asks for a hint twice: once with a wrong digit on the board, and once after taking it out. */
#include <nonet.h>

#include <stdio.h>
#include <string.h>

static const char text[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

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
    nonet_puzzle puzzle;
    if (nonet_read(text, strlen(text), &puzzle) != NONET_OK) {
        return 2;
    }
    nonet_logic *logic = nonet_logic_create();
    if (!logic) {
        return 2;
    }
    nonet_position position = puzzle.position;
    position.entries.cells[2] = 1;
    print_hint(logic, &position);
    position.entries.cells[2] = 0;
    print_hint(logic, &position);
    nonet_logic_free(logic);
    return 0;
}
