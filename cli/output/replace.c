#include "output/replace.h"

#include "system/signals.h"
#include "system/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* The temporary file. */
static struct {
    const char *name; /* of its target, as it was typed */
    char path[PATH_MAX], target[PATH_MAX];
    atomic_bool exists;
    bool is_copied; /* it could not be given the target's owner, so must not take its place */
} pending;

void fail_to_write(const char *name) {
    fail("%s: cannot write: %s", name, strerror(errno));
}

typedef struct {
    dev_t device;
    ino_t inode;
} file_identity;

static nonet_buffer spared; /* of file_identity */

void never_replace(int file) {
    struct stat status;
    if (fstat(file, &status) == 0) {
        text_add_bytes(&spared, &(file_identity){status.st_dev, status.st_ino},
                       sizeof(file_identity));
    }
}

static bool is_spared(const char *path) {
    const file_identity *files = (const void *)spared.bytes;
    struct stat status;
    size_t count = stat(path, &status) == 0 ? spared.size / sizeof *files : 0;
    for (size_t i = 0; i < count; i++) {
        if (files[i].device == status.st_dev && files[i].inode == status.st_ino) {
            return true;
        }
    }
    return false;
}

void drop_replacement(void) {
    if (atomic_exchange(&pending.exists, false)) {
        unlink(pending.path);
    }
}

/* Of the part of a path up to and with its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path + 1) : 0;
}

/* Output goes through symbolic links, not over them. realpath would refuse a dangling one. */
static void find_target(const char *path) {
    char next[PATH_MAX];
    size_t kept = 0;
    ssize_t size = (ssize_t)strlen(path);
    for (int links = 0; size > 0; links++, path = next) {
        if (links > MOST_LINKS || kept + (size_t)size >= sizeof pending.target) {
            errno = links > MOST_LINKS ? ELOOP : ENAMETOOLONG;
            fail_to_write(pending.name);
        }
        snprintf(pending.target + kept, sizeof pending.target - kept, "%.*s", (int)size, path);
        size = readlink(pending.target, next, sizeof next);
        kept = size > 0 && next[0] != '/' ? (size_t)folder_length(pending.target) : 0;
    }
}

/* It lies beside the target, so that renaming it is atomic. */
int start_replacement(const char *name, const struct stat *earlier) {
    pending.name = name;
    if (earlier && access(name, W_OK) != 0) {
        fail_to_write(name);
    }
    find_target(name);
    int folder = folder_length(pending.target);
    snprintf(pending.path, sizeof pending.path, "%.*s.nonet-XXXXXX", folder, pending.target);
    on_failure(drop_replacement);
    catch_all_signals(drop_replacement);
    hold_signals();
    int file = mkstemp(pending.path);
    pending.exists = file >= 0;
    release_signals();
    if (file < 0) {
        fail("%s: cannot write: no file can be made in the folder %.*s: %s", name,
             folder ? folder : 2, folder ? pending.target : "./", strerror(errno));
    }
    pending.is_copied = earlier && fchown(file, earlier->st_uid, earlier->st_gid) != 0;
    if (!pending.is_copied) {
        mode_t mask = umask(0);
        umask(mask);
        fchmod(file, earlier ? earlier->st_mode & 0777 : 0666 & ~mask);
    }
    return file;
}

/* This is not atomic, so the temporary file outlives a copy that is cut off. */
static void copy_to_target(void) {
    FILE *source = fopen(pending.path, "rb");
    int file = source ? open(pending.target, O_WRONLY | O_TRUNC) : -1;
    FILE *target = file >= 0 ? fdopen(file, "wb") : NULL;
    if (!target) {
        fail_to_write(pending.name);
    }
    pending.exists = false;
    char bytes[1 << 16];
    while (!feof(source) && !ferror(source) && !ferror(target)) {
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, source), target);
    }
    if (ferror(source) || ferror(target) || fclose(target) != 0) {
        fail("%s: cannot write: %s; the whole output is in %s", pending.name, strerror(errno),
             pending.path);
    }
    fclose(source);
    unlink(pending.path);
}

void finish_replacement(void) {
    if (is_spared(pending.target)) {
        fail("%s is left as it was, since a record of it could not be read; mend that, or write "
             "to another file",
             pending.name);
    }
    hold_signals();
    if (pending.is_copied) {
        copy_to_target();
    } else if (rename(pending.path, pending.target) != 0) {
        fail_to_write(pending.name);
    }
    pending.exists = false;
    release_signals();
}
