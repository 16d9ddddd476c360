#include "commands/site.h"

#include "commands/browser.h"
#include "output/output.h"
#include "system/report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The worker comes last, since a browser that sees a new one fetches the rest. */
static const char *const FILES[] = {"icon-192.png", "icon-512.png", "manifest.webmanifest",
                                    "index.html", "service-worker.js"};

static void make_folders(const char *folder) {
    char *path = allocated(strdup(folder));
    for (size_t end = 1, size = strlen(folder); end <= size; end++) {
        if (folder[end] == '/' || end == size) {
            path[end] = '\0';
            if (mkdir(path, 0777) != 0 && errno != EEXIST) {
                fail("%s: %s", path, strerror(errno));
            }
            path[end] = folder[end];
        }
    }
    free(path);
}

/* A slip such as `--site .` must not replace somebody's home page. */
static void spare_other_page(const char *folder) {
    static const char SIGN[] = "<title>Nonet";
    nonet_buffer path = {0};
    text_printf(&path, "%s/index.html%c", folder, '\0');
    if (access(path.bytes, F_OK) == 0) {
        nonet_buffer page = read_file(path.bytes, LARGEST_PAGE_KB);
        if (page.size && !memmem(page.bytes, page.size, SIGN, strlen(SIGN))) {
            fail("%s is another page; remove it, or name another folder", path.bytes);
        }
        nonet_buffer_free(&page);
    }
    nonet_buffer_free(&path);
}

void write_site(const char *page, const char *folder) {
    make_folders(folder);
    spare_other_page(folder);
    int beside = (int)(strrchr(page, '/') - page);
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        nonet_buffer from = {0};
        nonet_buffer to = {0};
        text_printf(&from, "%.*s/site/%s%c", beside, page, FILES[i], '\0');
        text_printf(&to, "%s/%s%c", folder, FILES[i], '\0');
        copy_file(from.bytes, to.bytes);
        nonet_buffer_free(&from);
        nonet_buffer_free(&to);
    }
}

void copy_file(const char *source, const char *destination) {
    nonet_buffer content = read_file(source, LARGEST_PAGE_KB);
    output_open(destination);
    output_text(&content);
    output_commit();
    nonet_buffer_free(&content);
}
