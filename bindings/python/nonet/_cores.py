"""How many threads are worth starting."""
import functools
import os
import sys
from collections.abc import Iterator
from pathlib import Path


def words_of(path: Path) -> list[str]:
    try:
        return path.read_text(errors="replace").split()
    except OSError:
        return []


def quotas(root: Path) -> Iterator[int]:
    """The CPU quotas of this process's control groups and of those above them, in whole cores."""
    # Each line is NUMBER:CONTROLLERS:GROUP, and that of version 2 names no controller.
    for line in (root / "proc/self/cgroup").read_text(errors="replace").splitlines():
        _, controllers, group = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        mount = root / "sys/fs/cgroup" / ("cpu" if controllers else "")
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        own = Path(group.lstrip("/"))
        for folder in (own, *own.parents):
            words = [word for name in files for word in words_of(mount / folder / name)]
            # No quota is written as "max" or -1.
            if len(words) == 2 and all(word.isdigit() and int(word) for word in words):
                yield -(-int(words[0]) // int(words[1]))


@functools.cache
def least_quota(root: Path) -> int:
    has_groups = (root / "proc/self/cgroup").exists()
    return min(quotas(root) if has_groups else (), default=sys.maxsize)


def cores(root: Path = Path("/")) -> int:
    """The cores that this process may run on, or fewer under a container's CPU quota."""
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(seen, least_quota(root))
