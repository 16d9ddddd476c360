// The CPU quotas that limit the default number of threads, in mock-ups of /proc and /sys.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root, run, scratch } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";

const probe = join(scratch(), "probe");
const input = `#include "system/quota.c"
int main(int argc, char **argv) { return (int)cores_within_quotas(64, argv[argc - 1]); }`;
must("cc", ["-D_GNU_SOURCE", `-I${root}/cli`, "-xc", "-", "-o", probe], { input });

function coresWith(groups, limits) {
  const folder = scratch();
  const files = Object.entries(limits).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  for (const [name, text] of [["proc/self/cgroup", groups], ...files]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `${text}\n`);
  }
  return run(probe, [folder]).status;
}

test("the tightest quota from the process's group to the root counts, rounded up", () => {
  for (const tight of ["", "a.slice/", "a.slice/b:c.scope/"]) {
    const limits = {
      "cpu.max": "800000 100000",
      "a.slice/cpu.max": "max 100000",
      "a.slice/b:c.scope/cpu.max": "500000 100000",
      "other.slice/cpu.max": "100000 100000",
      [`${tight}cpu.max`]: "250000 100000",
    };
    assert.equal(coresWith("0::/a.slice/b:c.scope", limits), 3, tight);
  }
});

test("a container sees its own group as the root", () => {
  for (const group of ["/", "/docker/1234"]) {
    assert.equal(coresWith(`0::${group}`, { "cpu.max": "200000 100000" }), 2);
  }
});

test("version 1 has a hierarchy for the CPU", () => {
  const limits = {
    "cpu/cpu.cfs_quota_us": "-1",
    "cpu/a/cpu.cfs_quota_us": "200000",
    "cpu/a/cpu.cfs_period_us": "50000",
    "cpu/b/cpu.cfs_quota_us": "50000",
    "cpu/b/cpu.cfs_period_us": "50000",
  };
  assert.equal(coresWith("3:cpuset:/b\n2:cpuacct,cpu:/a\n0::/", limits), 4);
});

test("no quota, or a loose one, changes nothing", () => {
  assert.equal(coresWith("0::/a", {}), 64);
  assert.equal(coresWith("0::/", { "cpu.max": "9900000 100000" }), 64);
  assert.equal(run(probe, [scratch()]).status, 64);
});
