#include "system/quota.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One of the numbers on the first line of a file, or 0. */
static long read_number(const char *folder, const char *name, int index) {
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file) {
        return 0;
    }
    char line[64];
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long number = 0;
    for (int i = 0; rest && i <= index; i++) {
        number = strtol(rest, &rest, 10);
    }
    return number;
}

/* Lowers `cores` to the quota of one control group, rounded up. */
static long within_quota(long cores, const char *folder, bool is_version_2) {
    long quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0) {
        return cores;
    }
    long period = is_version_2 ? read_number(folder, "cpu.max", 1)
                               : read_number(folder, "cpu.cfs_period_us", 0);
    long allowed = period > 0 ? (quota - 1) / period + 1 : cores;
    return allowed < cores ? allowed : cores;
}

/* A quota binds all the groups under it. In a container the mount may start at the process's own
 * group: then only the last folder tried is there. */
static long within_group(long cores, const char *root, const char *group, bool is_version_2) {
    char folder[PATH_MAX];
    int top =
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s", root, is_version_2 ? "" : "/cpu");
    snprintf(folder + top, sizeof folder - top, "%s/", strcmp(group, "/") == 0 ? "" : group);
    for (char *slash; (slash = strrchr(folder + top, '/'));) {
        *slash = '\0';
        cores = within_quota(cores, folder, is_version_2);
    }
    return cores;
}

long cores_within_quotas(long cores, const char *root) {
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "r");
    if (!groups) {
        return cores;
    }
    /* Each line is NUMBER:CONTROLLERS:GROUP, and that of version 2 names no controller. */
    while (fgets(line, sizeof line, groups)) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        const char *group = strsep(&rest, "\n");
        for (const char *name; group && (name = strsep(&controllers, ","));) {
            if (!*name || strcmp(name, "cpu") == 0) {
                cores = within_group(cores, root, group, !*name);
            }
        }
    }
    fclose(groups);
    return cores;
}
