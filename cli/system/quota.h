/* Linux's control groups, by which containers and systemd ration the CPU. */
#ifndef NONET_CLI_QUOTA_H
#define NONET_CLI_QUOTA_H

/* Lowers `cores` to the tightest CPU quota of this process's control groups and those above them.
 * `root` is the short path of the folder that holds proc and sys: "" except in a test. */
long cores_within_quotas(long cores, const char *root);

#endif
