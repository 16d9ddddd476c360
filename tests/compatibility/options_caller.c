/* Passes each options struct at the very end of readable memory, so that a library which reads past
 * the caller's size crashes. Prints the sizes that it was compiled with. */
#include <nonet.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const void *at_end_of_memory(const void *options, size_t size) {
    static _Alignas(1 << 16) char pages[2 << 16];
    char *end = pages + sizeof pages / 2;
    if (mprotect(end, (size_t)sysconf(_SC_PAGESIZE), PROT_NONE) != 0) {
        abort();
    }
    return memcpy(end - size, options, size);
}

static bool always(void *context) {
    (void)context;
    return true;
}

static const nonet_stop at_once = {.requested = always};

static bool generates(nonet_grid *puzzle) {
    nonet_generator *generator = nonet_generator_create(NONET_KERNEL_BEST);
    nonet_generate_options how = {
        .size = sizeof how, .seed = 1, .lowest_rating = 25, .highest_rating = 41};
    nonet_status made =
        nonet_generate(generator, at_end_of_memory(&how, sizeof how), 0, 1, puzzle, NULL);
    how.stop = &at_once;
    nonet_status stopped =
        nonet_generate(generator, at_end_of_memory(&how, sizeof how), 0, 1, &(nonet_grid){0}, NULL);
    nonet_generator_free(generator);
    return made == NONET_OK && stopped == NONET_STOPPED;
}

static bool rates(const nonet_grid *puzzle) {
    nonet_logic *logic = nonet_logic_create();
    const nonet_rating *rating = NULL;
    nonet_rate_options how = {.size = sizeof how};
    bool works =
        nonet_rate(logic, puzzle, at_end_of_memory(&how, sizeof how), &rating) == NONET_OK &&
        rating->er >= 25 && rating->er <= 41;
    how.ceiling = 20;
    works &= nonet_rate(logic, puzzle, at_end_of_memory(&how, sizeof how), &rating) == NONET_LIMIT;
    nonet_logic_free(logic);
    return works;
}

static bool checks(void) {
    const nonet_grid empty = {0};
    nonet_report *report = NULL;
    nonet_check_options how = {.size = sizeof how, .limit = 7};
    bool works = nonet_check(&empty, at_end_of_memory(&how, sizeof how), &report) == NONET_OK &&
                 report->solutions == 7;
    nonet_report_free(report);
    how.stop = &at_once;
    return works &&
           nonet_check(&empty, at_end_of_memory(&how, sizeof how), &report) == NONET_STOPPED;
}

int main(void) {
    nonet_grid puzzle;
    printf("%zu %zu %zu\n", sizeof(nonet_generate_options), sizeof(nonet_rate_options),
           sizeof(nonet_check_options));
    return generates(&puzzle) && rates(&puzzle) && checks() ? EXIT_SUCCESS : EXIT_FAILURE;
}
