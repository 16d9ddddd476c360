/* Asks any verb about a puzzle, and prints the answer as JSON: ask PUZZLE count limit 5 */
#include <nonet.h>

#include <stdio.h>
#include <string.h>

/* `words` are the verb, then each option and its value. Returns the exit status. */
static int ask(nonet_request *request, const nonet_sudoku *sudoku, char **words) {
    nonet_request_start(request, *words++);
    for (; *words; words += 2) {
        nonet_request_set(request, words[0], words[1]);
    }
    /* A bad verb or option comes back here too. */
    const nonet_result *result = nonet_ask(request, sudoku, NULL);
    if (result->error) {
        fprintf(stderr, "%s\n", result->error);
        return 2;
    }
    nonet_buffer json = {0};
    bool written = nonet_result_json(result, NULL, 0, &json) == NONET_OK;
    if (written) {
        printf("%.*s\n", (int)json.size, json.bytes);
    }
    nonet_buffer_free(&json);
    return !written ? 2 : result->status != NONET_OK;
}

int main(int argc, char **argv) {
    if (argc < 3 || argc % 2 == 0) {
        fprintf(stderr, "usage: ask PUZZLE VERB [OPTION VALUE]...\n");
        return 2;
    }
    nonet_sudoku *sudoku = nonet_sudoku_create();
    nonet_request *request = nonet_request_create();
    char fault[NONET_FAULT_SIZE] = "out of memory";
    int status = 2;
    if (sudoku && request &&
        nonet_sudoku_read(sudoku, argv[1], strlen(argv[1]), fault) == NONET_OK) {
        status = ask(request, sudoku, argv + 2);
    } else {
        fprintf(stderr, "%s\n", fault);
    }
    nonet_request_free(request);
    nonet_sudoku_free(sudoku);
    return status;
}
