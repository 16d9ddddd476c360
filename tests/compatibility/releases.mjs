// The records of each release. See docs/compatibility.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/nonet.mjs";

const here = join(root, "tests/compatibility");

const versions = readdirSync(here).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

/** The record of this name from each release that has one, and the release's folder. */
export function records(name) {
  const found = versions.flatMap((version) => {
    const folder = join(here, version);
    const path = join(folder, name);
    return existsSync(path) ? { version, path, text: readFileSync(path, "utf8"), folder } : [];
  });
  if (found.length === 0) throw new Error(`no release has a ${name}`);
  return found;
}
