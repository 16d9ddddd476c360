#include "commands/generate_options.h"

#include "commands/commands.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { HIGHEST_RATING = NONET_RATING_STUCK, LARGEST_PATTERN_FILE = 1 << 16, MOST_TECHNIQUES = 255 };

/* Reads a rating such as 7 or 7.2 as tenths, and moves past it. -1 if there is none. */
static int read_rating(const char **at) {
    int tenths = -1;
    for (; **at >= '0' && **at <= '9' && tenths <= HIGHEST_RATING; ++*at) {
        tenths = (tenths < 0 ? 0 : tenths * 10) + (**at - '0') * 10;
    }
    if (tenths >= 0 && **at == '.' && (*at)[1] >= '0' && (*at)[1] <= '9') {
        tenths += (*at)[1] - '0';
        for (*at += 2; **at == '0'; ++*at) {
        }
    }
    return tenths;
}

static void read_range(const char *range, nonet_generate_options *options) {
    const char *at = range;
    int lowest = read_rating(&at);
    int highest = lowest;
    if (*at == '-') {
        at++;
        highest = *at ? read_rating(&at) : HIGHEST_RATING;
    }
    if (*at || lowest < 0 || highest < 0 || highest > HIGHEST_RATING) {
        fail_usage(&generate_command, "--rating takes a range such as 2.5-4.0, not '%s'", range);
    }
    if (highest < lowest || highest < 10) {
        fail_usage(&generate_command, "no rating lies in %s; ratings rise from 1.0", range);
    }
    options->lowest_rating = lowest;
    options->highest_rating = highest;
}

static nonet_level read_level(const char *name, int length) {
    for (nonet_level level = NONET_LEVEL_EASY; level <= NONET_LEVEL_EXTREME; level++) {
        const char *known = nonet_level_name(level);
        if (strncasecmp(name, known, length) == 0 && known[length] == '\0') {
            return level;
        }
    }
    fail_usage(&generate_command,
               "--difficulty takes easy, medium, hard, expert or extreme, not '%.*s'", length,
               name);
}

static void read_levels(const char *list, generate_request *request) {
    const char *at = list;
    do {
        at += strspn(at, " ");
        int length = (int)strcspn(at, ", ");
        nonet_level level = read_level(at, length);
        for (int i = 0; i < request->level_count; i++) {
            if (request->levels[i] == level) {
                fail_usage(&generate_command,
                           "--difficulty names %s twice, which would repeat its puzzles",
                           nonet_level_name(level));
            }
        }
        request->levels[request->level_count++] = level;
        at += length;
    } while (*at++);
}

/* Reads a number of givens, and moves past it. 0 if there is none. */
static int read_count(const char **at) {
    int count = 0;
    for (; isdigit((unsigned char)**at) && count <= NONET_CELLS; ++*at) {
        count = count * 10 + (**at - '0');
    }
    return count;
}

static void read_givens(const char *range, nonet_generate_options *options) {
    const char *at = range;
    options->most_givens = options->fewest_givens = read_count(&at);
    if (*at == '-') {
        at++;
        options->most_givens = *at ? read_count(&at) : NONET_CELLS;
    }
    if (*at || options->most_givens == 0 || !strpbrk(range, "0123456789")) {
        fail_usage(&generate_command, "--givens takes a number or a range such as 22-25, not '%s'",
                   range);
    }
}

/* The argument is the pattern itself, or names a file that holds it; "-" is standard input. */
static void read_pattern(const char *argument, nonet_grid *pattern) {
    if (nonet_read_pattern(argument, strlen(argument), pattern) == NONET_OK) {
        return;
    }
    static const char wanted[] = "one puzzle, or 81 cells with x for a given and . for none";
    FILE *file = strcmp(argument, "-") == 0 ? stdin : fopen(argument, "rb");
    if (!file) {
        fail_usage(&generate_command, "--pattern takes %s, or a file of that; '%s': %s", wanted,
                   argument, strerror(errno));
    }
    static char text[LARGEST_PATTERN_FILE];
    size_t size = fread(text, 1, sizeof text, file);
    if (ferror(file)) {
        fail("%s: %s", argument, strerror(errno));
    }
    fclose(file);
    if (size == sizeof text || nonet_read_pattern(text, size, pattern) != NONET_OK) {
        fail("%s: a pattern is %s", argument, wanted);
    }
}

/* Those that puzzles can be made for. The list ends with NULL. */
static const char *const *technique_ids(void) {
    static const char *ids[MOST_TECHNIQUES + 1];
    size_t count = 0;
    for (size_t i = 0; i < nonet_technique_count() && count < MOST_TECHNIQUES; i++) {
        nonet_technique technique;
        nonet_technique_at(i, &technique);
        if (technique.can_practise) {
            ids[count++] = technique.id;
        }
    }
    return ids;
}

nonet_generate_options options_of_level(const generate_request *request, size_t index) {
    nonet_generate_options options = request->options;
    if (request->level_count > 0) {
        nonet_level_range(request->levels[index], &options.lowest_rating, &options.highest_rating);
    }
    return options;
}

static void settle_recipe(generate_request *request) {
    nonet_generate_options *options = &request->options;
    if (request->level_count > 1 && options->recipe == 1) {
        fail_usage(&generate_command, "recipe 1 takes one level, since its levels share solutions");
    }
    const char *error = nonet_generate_error(options);
    if (error) {
        fail_usage(&generate_command, "%s", error);
    }
    options->recipe = request->level_count > 1 ? 2 : nonet_generate_recipe(options);
}

void parse_generate_request(generate_request *request, int argc, char **argv) {
    static const char *const symmetries[] = {"none",   "rotational", "quarter",
                                             "mirror", "diagonal",   NULL};
    const char *level_names[NONET_LEVELS + 1] = {0};
    for (int level = 0; level < NONET_LEVELS; level++) {
        level_names[level] = nonet_level_name(level);
    }
    *request = (generate_request){.options = {.size = sizeof request->options}, .count = 1};
    nonet_generate_options *options = &request->options;
    const char *const *techniques = technique_ids();
    int technique = -1;
    int symmetry = -1;
    uint64_t recipe = 0;
    const char *levels = NULL;
    const char *ratings = NULL;
    const char *givens = NULL;
    const char *pattern = NULL;
    const option table[] = {
        {"number", 'n', "N", "make N puzzles, or N of each level named (default 1)",
         .number = &request->count, .least = 1},
        {"difficulty", 'd', "LEVEL",
         "easy, medium, hard, expert or extreme, or several with commas (default: any)",
         .string = &levels, .choices = level_names},
        {"rating", 0, "LOW-HIGH", "a range of ER, such as 2.5-4.0, in place of a level",
         .string = &ratings},
        {"technique", 0, "ID",
         "the basics stall, and finish with this technique, such as x-wing or skyscraper",
         .choice = &technique, .choices = techniques},
        {"givens", 0, "LOW-HIGH", "a number of givens, or a range such as 20-22",
         .string = &givens},
        {"pattern", 0, "GRID",
         "put the givens where this puzzle or file has a digit, or a drawing has an x",
         .string = &pattern},
        {"symmetry", 0, "S", "none, rotational (the default), quarter, mirror or diagonal",
         .choice = &symmetry, .choices = symmetries},
        {"minimal", 0, NULL, "no given, or with --symmetry no group of givens, can go",
         .flag = &options->minimal},
        {"seed", 0, "S", "the same number gives the same puzzles (default: drawn and reported)",
         .number = &options->seed, .given = &request->seeded},
        {"recipe", 0, "N", "how a seed becomes puzzles: 1 or 2 (default: 1 where it can be)",
         .number = &recipe, .least = 1, .most = NONET_LATEST_RECIPE},
        {"start", 0, "K", "skip the seed's first K puzzles", .number = &request->start},
        {"effort", 0, "N",
         "give up after N grids for one puzzle (default 20000, or 500000 with --givens, --pattern "
         "or --technique)",
         .number = &options->effort, .least = 1},
        {0},
    };
    request->arguments = parse_arguments(&generate_command, table, argc, argv);
    options->symmetry = NONET_SYMMETRY_NONE + symmetry;
    options->recipe = (int)recipe;
    options->technique = technique < 0 ? NULL : techniques[technique];
    if (levels && ratings) {
        fail_usage(&generate_command, "give --difficulty or --rating, not both");
    }
    if (levels) {
        read_levels(levels, request);
    }
    if (ratings) {
        read_range(ratings, options);
    }
    if (givens) {
        read_givens(givens, options);
    }
    if (pattern) {
        read_pattern(pattern, &request->pattern);
        options->pattern = &request->pattern;
    }
    if (request->count - 1 > UINT64_MAX - request->start ||
        (request->level_count > 1 && request->count > UINT64_MAX / NONET_LEVELS)) {
        fail_usage(&generate_command, "--start and -n reach past the last puzzle of a seed");
    }
    settle_recipe(request);
}
