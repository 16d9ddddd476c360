/* Many openers make a path of a file link, and so drop the fragment that holds the puzzle. A
 * confined browser, such as a snap, reads no system, temporary or hidden folder. So every browser
 * is given a launcher: a small file in a plain folder of the home, which sends it on to the page.
 */
#include "commands/browser.h"

#include "system/machine.h"
#include "system/report.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A browser that is still running after this long has opened the page. */
static const double BROWSER_SECONDS = 2;
enum { LAUNCHER_SECONDS = 3600 };

/* A browser may keep the saved game by the page's path, so the installed page comes first. Loading
 * it as a script runs nothing, and tells whether the browser can read it. */
#define LAUNCHER                                                                                   \
    "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Nonet Sudoku</title>\n"                     \
    "<a href=\"%s\">Open Nonet</a>\n"                                                              \
    "<script src=\"%s\" onload=\"location.replace(document.links[0].href)\"\n"                     \
    "  onerror=\"location.replace('nonet-copy.html' + document.links[0].hash)\"></script>\n"

nonet_buffer link_to(const char *path, const nonet_buffer *fragment) {
    nonet_buffer link = {0};
    text_add(&link, "file://");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        text_printf(&link, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
    }
    text_printf(&link, "%.*s%c", (int)fragment->size, fragment->size ? fragment->bytes : "", '\0');
    return link;
}

/* Each run has a launcher of its own, since the browser may not yet have read the last one. */
static bool write_new_file(char path[PATH_MAX], const char *folder, const nonet_buffer *content) {
    snprintf(path, PATH_MAX, "%s/launch-XXXXXX.html", folder);
    int file = mkstemps(path, (int)strlen(".html"));
    bool is_whole =
        file >= 0 && write(file, content->bytes, content->size) == (ssize_t)content->size;
    return file >= 0 && close(file) == 0 && is_whole;
}

static void remove_old_launchers(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (fnmatch("launch-??????.html", entry->d_name, 0) == 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            time(NULL) - status.st_mtime > LAUNCHER_SECONDS) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

/* Stores the launcher's path, or says why there is none. */
static bool write_launcher(char path[PATH_MAX], const char *page, const nonet_buffer *fragment) {
    const char *home = getenv("HOME");
    if (!home || *home != '/' || strlen(home) > PATH_MAX / 2) {
        say("HOME does not name a folder to start the browser from");
        return false;
    }
    char folder[PATH_MAX - 32];
    char copy[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/nonet-web", home);
    snprintf(copy, sizeof copy, "%s/nonet-copy.html", folder);
    remove_old_launchers(folder);

    nonet_buffer content = read_file(page, LARGEST_PAGE_KB);
    nonet_buffer link = link_to(page, fragment);
    nonet_buffer bare_link = link_to(page, &(nonet_buffer){0});
    nonet_buffer launcher = {0};
    text_printf(&launcher, LAUNCHER, link.bytes, bare_link.bytes);
    bool is_written = (mkdir(folder, 0700) == 0 || errno == EEXIST) &&
                      write_new_file(path, folder, &content) && rename(path, copy) == 0 &&
                      write_new_file(path, folder, &launcher);
    if (!is_written) {
        say("%s: cannot write: %s", folder, strerror(errno));
    }
    nonet_buffer_free(&content);
    nonet_buffer_free(&link);
    nonet_buffer_free(&bare_link);
    nonet_buffer_free(&launcher);
    return is_written;
}

/* The browser gets a session of its own, to outlive the terminal. */
static bool start_script(const char *script) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        int nowhere = open("/dev/null", O_RDWR);
        for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
            dup2(nowhere, file);
        }
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    double deadline = seconds_now() + BROWSER_SECONDS;
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0 && seconds_now() < deadline) {
        poll(NULL, 0, 10);
    }
    return child > 0 && status == 0;
}

/* The link goes in the place of each %s, or else last. link_to has escaped all that means anything
 * to a shell, so the link is the same word inside any quotes or none. */
static bool open_with(const char *command, const char *link) {
    nonet_buffer script = {0};
    const char *rest = command;
    for (const char *slot; (slot = strstr(rest, "%s")); rest = slot + 2) {
        text_printf(&script, "%.*s%s", (int)(slot - rest), rest, link);
    }
    text_printf(&script, "%s %s%c", rest, rest == command ? link : "", '\0');
    bool opened = start_script(script.bytes);
    nonet_buffer_free(&script);
    return opened;
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

/* Commands between colons, or NULL. */
static const char *browsers(void) {
    if (is_set("BROWSER")) {
        return getenv("BROWSER");
    }
#ifdef __APPLE__
    return "open";
#else
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
               ? "xdg-open:x-www-browser:firefox:chromium"
               : NULL;
#endif
}

bool open_in_browser(const char *page, const nonet_buffer *fragment) {
    const char *choices = browsers();
    char launcher[PATH_MAX];
    if (!choices || !write_launcher(launcher, page, fragment)) {
        return false;
    }
    nonet_buffer link = link_to(launcher, &(nonet_buffer){0});
    char *commands = allocated(strdup(choices));
    char *rest = commands;
    bool opened = false;
    for (const char *command; !opened && (command = strsep(&rest, ":"));) {
        opened = *command && open_with(command, link.bytes);
    }
    if (!opened) {
        unlink(launcher);
    }
    free(commands);
    nonet_buffer_free(&link);
    return opened;
}
