// Holds the source to the one-way order of folders that docs/architecture.md gives.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { root } from "../support/nonet.mjs";

const { dirname, join } = posix;
const read = (path) => readFileSync(join(root, path), "utf8");

// In an order, this stands for the files of the folder itself. They come last if it is absent.
const TOP = ".";

const orders = new Map(
  [
    ...read("docs/architecture.md").matchAll(/^\| `([\w/]+)` \| (`[\w.]+`(?: < `[\w.]+`)+) \|$/gm),
  ].map(([, folder, order]) => [folder, order.replaceAll("`", "").split(" < ")]),
);

function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesIn(path);
    return /\.(c|h|ts)$/.test(path) ? [path] : [];
  });
}

// The files that a source includes or imports, from beside it or from the top of its tree.
function usedBy(file) {
  const names = read(file).matchAll(/#include "([^"]+)"|(?:from|import) ?\(?"(\.[^"]+)"/g);
  return [...names].flatMap(([, header, module]) => {
    const paths = header
      ? [join(dirname(file), header), join(file.split("/")[0], header)]
      : [join(dirname(file), `${module.replace(/\.[jt]s$/, "")}.ts`)];
    return paths.find((path) => existsSync(join(root, path))) ?? [];
  });
}

// Why `file` may not use `used`, or undefined if it may.
function fault(file, used) {
  const [from, to] = [file, used].map((path) => [...dirname(path).split("/"), TOP]);
  const depth = from.findIndex((name, i) => name !== to[i]);
  if (depth === -1) return undefined;
  if (depth === 0) return to[0] === "src" ? `${file} reaches into the library: ${used}` : undefined;
  const folder = from.slice(0, depth).join("/");
  const order = [...(orders.get(folder) ?? []), TOP];
  const isBelow = order.indexOf(to[depth]) < order.indexOf(from[depth]);
  return isBelow ? undefined : `${file} uses ${used}, against the order of ${folder}`;
}

const sources = ["src", "cli", "web"].flatMap(sourcesIn);

test("the orders name every folder, and no other", () => {
  const found = new Set(sources.map(dirname).filter((folder) => folder.includes("/")));
  for (const folder of found) if (dirname(folder).includes("/")) found.add(dirname(folder));
  const named = [...orders].flatMap(([folder, order]) =>
    order.filter((name) => name !== TOP).map((name) => join(folder, name)),
  );
  assert.deepEqual(named.sort(), [...found].sort());
});

test("each folder uses only those before it", () => {
  const faults = sources.flatMap((file) => usedBy(file).flatMap((used) => fault(file, used) ?? []));
  assert.deepEqual(faults, []);
});

test("a use against the order would be noticed", () => {
  assert.ok(usedBy("src/logic/rating/path.c").includes("src/logic/rating/path.h"));
  assert.ok(usedBy("web/main.ts").length > 0);
  assert.equal(fault("src/logic/rating/a.c", "src/logic/board/b.h"), undefined);
  assert.match(fault("src/logic/board/a.c", "src/logic/rating/b.h"), /order of src\/logic$/);
  assert.match(fault("src/grid/a.c", "src/logic/board/b.h"), /order of src$/);
  assert.match(fault("cli/main.c", "src/grid/grid.h"), /reaches into/);
});
