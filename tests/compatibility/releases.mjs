// The records of each release. See docs/compatibility.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/nonet.mjs";

const here = join(root, "tests/compatibility");

const versions = readdirSync(here).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

/** The record of this name from each release that has one, and the release's folder. That of
 * 1.0.0 has only its header, and the rest lie here. */
export function records(name) {
  const found = versions.flatMap((version) => {
    const path = join(here, version === "1.0.0" ? "." : version, name);
    if (!existsSync(path)) return [];
    return { version, path, text: readFileSync(path, "utf8"), folder: join(here, version) };
  });
  if (found.length === 0) throw new Error(`no release has a ${name}`);
  return found;
}
