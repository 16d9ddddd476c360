#include "system/installed.h"

#include "system/report.h"
#include "system/text.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif

/* cmake/Install.cmake defines NONET_BINDIR, and the ways from there to the other two folders. */
static char *own_path(void) {
    char *path = realpath("/proc/self/exe", NULL);
#ifdef __linux__
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes every entry as a number */
    path = path ? path : realpath((const char *)getauxval(AT_EXECFN), NULL);
#endif
    return path ? path : allocated(strdup(NONET_BINDIR "/nonet"));
}

static char *find_file(const char *installed_folder, const char *name) {
    const char *folders[] = {".", installed_folder};
    char *self = own_path();
    *strrchr(self, '/') = '\0';
    char *found = NULL;
    for (size_t i = 0; !found && i < sizeof folders / sizeof *folders; i++) {
        nonet_buffer path = {0};
        text_printf(&path, "%s/%s/%s%c", self, folders[i], name, '\0');
        found = realpath(path.bytes, NULL);
        nonet_buffer_free(&path);
    }
    free(self);
    return found;
}

char *find_page(void) {
    return find_file(NONET_TO_PAGE, "nonet.html");
}

char *find_companion(const char *name) {
    return find_file(NONET_TO_COMPANIONS, name);
}

void run_companion(const char *name, char **argv) {
    argv[0] = find_companion(name);
    if (argv[0]) {
        execv(argv[0], argv);
        fail("%s: cannot start: %s", argv[0], strerror(errno));
    }
}

char **copy_of_words(int argc, char **argv) {
    return memcpy(allocated(calloc(argc + 1, sizeof *argv)), argv, argc * sizeof *argv);
}
