// The Python package, installed both ways away from the checkout.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved } from "../support/samples.mjs";
import { cloneableCheckout, codeBlocks, must, unoptimised } from "../support/shell.mjs";

// Debian's NumPy, pandas and Dask are for this one.
const system = process.env.NONET_PYTHON ?? "/usr/bin/python3";
const cwd = scratch();
const env = { NONET_BUILD: build, PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "" };

/** Returns the Python of a new environment that has the package. */
function install(source, where, ...options) {
  const folder = join(scratch(), "environment");
  const python = join(folder, "bin/python");
  must(system, ["-m", "venv", "--without-pip", ...options, folder]);
  const pip = ["-m", "pip", "--python", python, "install", "--no-index", "--no-cache-dir"];
  must(system, [...pip, source], { cwd: where, env: { ...env, ...unoptimised }, timeout: 550_000 });
  return python;
}

const checkout = cloneableCheckout();
const python = install(".", checkout, "--system-site-packages");
const barePython = install(`git+file://${checkout}`, cwd);
rmSync(checkout, { recursive: true });

test("installed from a folder, it has the modules that the build has", () => {
  const { lines } = must(python, ["-c", "import nonet; print(*nonet.__path__)"], { cwd, env });
  const modulesIn = (folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".py"))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  assert.deepEqual(modulesIn(lines[0]), modulesIn(join(build, "python/nonet")));
});

// The build's library is optimised already, which the installed ones are not, to save time.
test("it gives the command's answers", () => {
  must(python, ["-m", "pytest", "-q", "-p", "no:cacheprovider", join(root, "tests/python")], {
    cwd,
    env: { ...env, PYTHONPATH: join(build, "python") },
  });
});

test("installed from git, it works with no other package", () => {
  const script = `
import importlib.util, nonet
assert not importlib.util.find_spec("numpy")
print(nonet.__version__, nonet.solve_many(["${easy}"])[0][0], *nonet.generate(3, "hard", seed=1))`;
  const version = nonet(["--version"]).stdout.split(" ")[1];
  const made = nonet(["generate", "-n", "3", "-d", "hard", "--seed", "1"]).lines;
  const { stdout } = must(barePython, ["-c", script], { cwd, env });
  assert.deepEqual(stdout.trim().split(" "), [version, easySolved, ...made]);
});

test("a type checker sees its types", () => {
  writeFileSync(join(cwd, "typed.py"), 'import nonet\nreveal_type(nonet.rate("").er)\n');
  const { stdout } = must("mypy", ["--python-executable", barePython, "typed.py"], { cwd });
  assert.match(stdout, /Revealed type is ".*float.*None/);
});

test("the examples of the manual and the README", () => {
  const doctest = ["-m", "doctest", "-v", "-o", "ELLIPSIS", join(root, "docs/python.md")];
  assert.match(must(python, doctest, { cwd, env }).stdout, /\d\d passed and 0 failed/);
  const { code } = codeBlocks("README.md").find(({ language }) => language === "python");
  assert.match(must(barePython, ["-c", code], { cwd, env }).stdout, /[1-9]{81}/);
});

test("the Dask recipe answers a table of several partitions", () => {
  const puzzles = nonet(["generate", "-n", "300", "--seed", "2"]).lines;
  const rows = [...puzzles, "12"].map((puzzle, id) => `${id},${puzzle.replaceAll(".", "0")}`);
  writeFileSync(join(cwd, "table.csv"), asLines(["id,puzzle", ...rows]));
  const { code } = codeBlocks("docs/scaling.md").find(({ language }) => language === "python");
  writeFileSync(join(cwd, "recipe.py"), code.replace("16MB", "8KB"));
  must(python, ["recipe.py"], { cwd, env });

  const parts = readdirSync(join(cwd, "answered")).sort();
  assert.ok(parts.length > 1);
  const linesOf = (part) =>
    readFileSync(join(cwd, "answered", part), "utf8")
      .trim()
      .split("\n");
  const described = nonet(["describe", "-f", "json"], { input: asLines(puzzles) }).lines;
  const expected = described.map((line, id) => {
    const { solution, er } = JSON.parse(line);
    return `${rows[id]},${solution},0,${er.toFixed(1)}`;
  });
  assert.deepEqual(
    parts.flatMap((part) => linesOf(part).slice(1)),
    [...expected, "300,12,,3,"],
  );
});
