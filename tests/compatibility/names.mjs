// The names that this build offers. Each line is a subject, and after a colon the names under it.
import { join } from "node:path";
import { build, nonet, root } from "../support/nonet.mjs";
import { must } from "../support/shell.mjs";

const rowsOf = (...args) => nonet(args).lines.map((line) => line.split("\t"));

/** Each option with its letter and choices, and the id of each technique. */
export function commandNames() {
  const options = rowsOf("--help=table")
    .flatMap(([, command]) => rowsOf(command, "--help=table"))
    .filter(([kind]) => kind === "option")
    .map(([, command, letter, name, value, choices]) => {
      const names = [letter && `-${letter}`, value ? "VALUE" : "FLAG", choices];
      return `${command} --${name}: ${names.filter(Boolean).join(" ")}`;
    });
  const ids = rowsOf("steps", "--list").map(([id]) => id);
  return [...options, `steps --list: ${ids.join(" ")}`];
}

export function pythonNames() {
  const env = { PYTHONPATH: join(build, "python"), PYTHONDONTWRITEBYTECODE: "1" };
  return must("python3", [join(root, "tests/compatibility/python_names.py")], { env }).lines;
}

/** What the `recorded` lines have and the `found` ones lack. */
export function lostNames(found, recorded) {
  const spread = (line) => {
    const [subject, names = ""] = line.split(/: ?/, 2);
    return [subject, ...(names.match(/\S+/g) ?? []).map((name) => `${subject}: ${name}`)];
  };
  const offered = new Set(found.flatMap(spread));
  return recorded.flatMap(spread).filter((name) => !offered.has(name));
}
