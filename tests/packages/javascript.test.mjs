// The JavaScript package, installed both ways away from the checkout.
import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, nonet, root, scratch } from "../support/nonet.mjs";
import {
  asLines,
  clashing,
  easy,
  easySolved,
  hard,
  multiple,
  twoWays,
  unsolvable,
} from "../support/samples.mjs";
import { cloneableCheckout, codeBlocks, must } from "../support/shell.mjs";
import { launchChromium } from "../web/browser.mjs";
import { EMPTY } from "../web/puzzles.mjs";

const npm = (args, options) =>
  must("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund"], {
    timeout: 550_000,
    ...options,
  });

/** Returns the folder of a new project that has the package. */
function install(source, ...flags) {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  npm(["install", source, ...flags], { cwd });
  writeFileSync(join(cwd, "all.js"), 'export * from "nonet";');
  return cwd;
}

const checkout = cloneableCheckout();
const fromGit = install(`git+file://${checkout}`);

// That compiled the library, which once is enough.
symlinkSync(join(root, "node_modules"), join(checkout, "node_modules"));
const env = { NONET_WASM: join(build, "parts/bindings/js") };
const tarball = npm(["pack"], { cwd: checkout, env }).lines.at(-1);
const cwd = install(join(checkout, tarball), "--ignore-scripts", "--offline");
rmSync(checkout, { recursive: true });

const importIn = (folder) => import(pathToFileURL(join(folder, "all.js")));
const library = await importIn(cwd);
const printed = (args, input) =>
  nonet([...args, "--format", "json"], { input }).lines.map((line) => JSON.parse(line));
const generated = (...args) => nonet(["generate", "--seed", "1", ...args]).lines;
const digits = (line) => Array.from(line, (cell) => Number(cell) || 0);

/** Nine characters a cell, with the candidates that `has` keeps in each empty one. */
const marked = (puzzle, has) =>
  digits(puzzle)
    .flatMap((given, cell) =>
      digits("123456789").map((digit) =>
        (given ? digit === given : has(cell, digit)) ? digit : ".",
      ),
    )
    .join("");
const needsMarks = marked(twoWays, (cell, digit) => cell !== 3 || digit === 6 || digit === 9);
const wrongMarks = marked(easy, (cell, digit) => cell !== 2 || digit !== 4);
const seeded = generated("-n", "2", "--difficulty", "easy,medium,hard,expert");
const puzzles = [...seeded, multiple, twoWays, unsolvable, clashing, needsMarks, wrongMarks];
const each = (call) => Promise.all(puzzles.map((puzzle) => call(puzzle)));
const printedEach = (...args) => puzzles.flatMap((puzzle) => printed(args, puzzle));

for (const [way, folder] of Object.entries({ "a tarball": cwd, git: fromGit })) {
  test(`installed from ${way}, it stands alone and gives the command's answers`, async () => {
    const packages = readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".");
    assert.deepEqual(packages, ["nonet"]);
    const { version } = JSON.parse(readFileSync(join(folder, "node_modules/nonet/package.json")));
    assert.equal(version, nonet(["--version"]).stdout.split(" ")[1]);

    const installed = await importIn(folder);
    const names = "solve count check rate hint explain steps canon describe minimize";
    for (const name of names.split(" ")) {
      assert.deepEqual(await each(installed[name]), printedEach(name), name);
    }
    assert.deepEqual(
      await installed.generate({ n: 10, difficulty: "hard", seed: 1 }),
      generated("-n", "10", "--difficulty", "hard"),
    );
  });
}

test("the tarball holds what its README and its manual link to", () => {
  const installed = join(cwd, "node_modules/nonet");
  const missing = ["README.md", "docs/javascript.md"].flatMap((page) =>
    readFileSync(join(installed, page), "utf8")
      .match(/(?<=\]\()[^#:)]+(?=[#)])/g)
      .map((link) => join(dirname(page), link))
      .filter((path) => !existsSync(join(installed, path))),
  );
  assert.deepEqual(missing, []);
});

test("options are the command's", async () => {
  const position = `531${easySolved.slice(3, 9)}${easy.slice(9)}`;
  const [puzzle] = seeded.slice(-1);
  for (const [name, input, options, flags] of [
    ["count", multiple, { limit: 7 }, "--limit 7"],
    ["check", multiple, { limit: 7 }, "--limit 7"],
    ["hint", easy, { position }, `--position ${position}`],
    ["explain", puzzle, { teach: false }, "--no-teach"],
    ["steps", puzzle, { techniques: ["pointing"], most: 2 }, "--technique pointing --most 2"],
    ["shuffle", easy, { n: 3, seed: 5n }, "-n 3 --seed 5"],
    ["minimize", easy, { seed: 5 }, "--seed 5"],
  ]) {
    const expected = printed([name, ...flags.split(" ")], input);
    assert.deepEqual([await library[name](input, options)].flat(), expected, name);
  }
  assert.deepEqual(
    await library.generate({ n: 2, seed: 1, givens: [26, 28], symmetry: "mirror" }),
    generated("-n", "2", "--givens", "26-28", "--symmetry", "mirror"),
  );
  assert.notDeepEqual(await library.generate(), await library.generate());
});

test("a puzzle is text, bytes, an array or a result", async () => {
  const rows = easy.match(/.{9}/g);
  const cells = digits(easy);
  for (const puzzle of [
    rows.join("\r\n"),
    Buffer.from(`\ufeff${rows.join("\n")}`, "utf16le"),
    new TextEncoder().encode(easy).buffer,
    cells,
    cells.map((digit) => digit || null),
    Uint8Array.from(cells),
    Int32Array.from(cells),
    rows,
    rows.map(digits),
    rows.map((row) => Uint8Array.from(digits(row))),
    await library.describe(easy),
  ]) {
    assert.equal((await library.solve(puzzle)).puzzle, easy);
  }
  const read = await library.read(asLines([easy, hard, needsMarks]));
  assert.deepEqual(read, printed(["convert"], asLines([easy, hard, needsMarks])));
  assert.equal((await library.solve(read[2])).solution, easySolved);
});

test("bad input throws, with the reader's message", async () => {
  const short = easy.slice(1);
  const [{ error }] = printed(["solve"], short);
  const refused = (message) => ({ name: "InputError", message });
  await assert.rejects(library.solve(short), refused(error));
  await assert.rejects(library.read(asLines([easy, short])), refused(`line 2: ${error}`));
  await assert.rejects(library.solveMany([easy, short]), refused(`puzzle 1: ${error}`));
  const odd = [Infinity, 10, 1.5].map((value) => [value, ...digits(short)]);
  for (const puzzle of ["", [], {}, asLines([easy, hard]), ...odd]) {
    await assert.rejects(library.rate(puzzle), library.InputError, String(puzzle));
  }
  await assert.rejects(library.solve(undefined), TypeError);
  await assert.rejects(library.solveMany(easy), TypeError);
  await assert.rejects(library.generate("hard"), TypeError);
  await assert.rejects(library.generate({ level: "hard" }), TypeError);
  await assert.rejects(library.generate({ difficulty: "tricky" }), RangeError);
});

test("solutions are listed and verified", async () => {
  const both = await library.solutions(twoWays);
  assert.equal(new Set(both).size, 2);
  assert.deepEqual(await library.solutions(needsMarks), [easySolved]);
  assert.equal((await library.solutions(EMPTY, { limit: 5 })).length, 5);
  for (const solution of [...both, easySolved.slice(1), easy]) {
    const [expected] = printed(["verify"], `puzzle,solution\n${easy},${solution}\n`);
    assert.deepEqual(await library.verify(easy, solution), { ...expected, field: null });
  }
  assert.equal((await library.verify(easy, digits(easySolved))).status, "right");
});

test("a batch gives the answers of single calls, in order", async () => {
  for (const name of ["solve", "count", "rate", "describe", "canon"]) {
    const marks = await library[`${name}Many`]([easy.slice(1), ...puzzles], { errors: "mark" });
    assert.deepEqual(
      marks,
      [...printed([name], easy.slice(1)), ...(await each(library[name]))],
      name,
    );
    assert.deepEqual(await library[`${name}Many`]([]), []);
  }
  const many = [twoWays, ...generated("-n", "4200"), unsolvable];
  const expected = printed(["solve"], asLines(many));
  assert.deepEqual(await library.solveMany(many), expected);

  const packed = Uint8Array.from(many.flatMap(digits));
  const { solutions, statuses } = await library.solveMany(packed);
  assert.deepEqual(
    [solutions.join(""), Array.from(statuses, (status) => library.STATUSES[status])],
    [
      expected.map(({ solution }) => solution ?? "0".repeat(81)).join(""),
      expected.map(({ status }) => status),
    ],
  );
  await assert.rejects(library.solveMany(packed.fill(10, 81, 82)), /puzzle 1: /);
});

test("time runs out", async () => {
  const timeout = 20;
  assert.equal((await library.count(EMPTY, { limit: Infinity, timeout })).status, "timeout");
  assert.equal((await library.countMany([EMPTY], { limit: 0, timeout }))[0].status, "timeout");
  assert.equal((await library.solveMany([easy], { timeout: 0 }))[0].status, "timeout");
  assert.equal((await library.rate(hard, { timeout })).status, "timeout");
  await assert.rejects(library.solutions(EMPTY, { limit: 0, timeout }), library.TimeoutError);
  await assert.rejects(library.generate({ n: 1e9, timeout }), library.TimeoutError);
});

test("pixels are scanned", async () => {
  nonet(["print", easy, "--dpi", "80", "-o", "page.png"], { cwd });
  const [width, height] = must("identify", ["-format", "%w %h", "page.png"], { cwd })
    .stdout.split(" ")
    .map(Number);
  const data = must("convert", ["page.png", "-depth", "8", "rgb:-"], {
    cwd,
    encoding: null,
  }).stdout;
  const expected = printed(["scan", join(cwd, "page.png")]);
  assert.deepEqual([await library.scan({ width, height, data })], expected);
  assert.deepEqual(await library.scanAll({ width, height, data }), expected);
  await assert.rejects(library.scan({ width, height, data: data.fill(255) }), library.InputError);
});

test("the types compile, by Node's rules and a bundler's, with no DOM", () => {
  writeFileSync(
    join(cwd, "typed.ts"),
    `import { generate, rate, solve, solveMany, type Step, hint, type Game, startGame, explain } from "nonet";
    const [puzzle]: string[] = await generate({ n: 10, difficulty: "hard", seed: 1 });
    export const er: number | undefined = (await rate(puzzle)).er;
    export const step: Step = (await hint([[0, null]])).steps[0];
    export const solution: string | null = (await solveMany([puzzle]))[0].solution;
    export const packed: Uint8Array = (await solveMany(new Uint8Array(81))).solutions;
    const game: Game = await startGame({ size: 4, puzzle, rules: [{ type: "cage", cells: [], sum: 3 }] });
    game.apply(...(await hint(game, { position: step.candidates, worker: true })).steps);
    export const marks: readonly number[] = game.cells[0].marks;
    export const result: string = (await explain(puzzle, { compact: true })).steps[0].result;
    // @ts-expect-error
    (await solveMany([puzzle], { errors: "mark" }))[0].solution;
    // @ts-expect-error
    (await solve(puzzle)).er;
    // @ts-expect-error
    generate({ difficulty: "tricky" });`,
  );
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--noEmit", "--strict", "--lib", "es2022", "--module", module];
    must(join(root, "node_modules/.bin/tsc"), [...flags, "typed.ts"], { cwd });
  }
});

const bundleOf = (input) => must("esbuild", ["--bundle", "--minify"], { cwd, input }).stdout;

test("a bundle has the scanner only if it scans", () => {
  const sizeWith = (names) =>
    bundleOf(`import { ${names} } from "nonet"; console.log(${names});`).length;
  const scanner = gzipSync(readFileSync(join(env.NONET_WASM, "scanner.wasm"))).length;
  assert.ok(sizeWith("solve, generate, scan") - sizeWith("solve, generate") > scanner);
});

test("a bundle runs in Chromium: in a page, in a worker, and where none may start", async (context) => {
  const bundle = bundleOf(`import { count, generate, solveMany } from "nonet";
    const slow = count("${EMPTY}", { limit: 0, timeout: 100 });
    const made = generate({ n: 50, seed: 1 }).then(solveMany);
    const moved = solveMany([], { worker: true }).then(() => true, () => false);
    Promise.all([slow, made, moved]).then(([{ status }, ...rest]) => postMessage([status, ...rest]));`);
  const browser = await launchChromium();
  context.after(() => browser.close());
  const answersIn = async (policy, inWorker) => {
    const page = await browser.newPage();
    await page.setContent(`<meta http-equiv="Content-Security-Policy" content="${policy}">`);
    return page.evaluate(
      (source, inWorker) => {
        const src = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
        if (!inWorker)
          document.head.append(Object.assign(document.createElement("script"), { src }));
        return new Promise((resolve, reject) => {
          const target = inWorker ? new Worker(src) : window;
          target.onmessage = ({ data }) => resolve(data);
          target.onerror = reject;
        });
      },
      bundle,
      inWorker,
    );
  };
  const expected = ["timeout", printed(["solve"], asLines(generated("-n", "50")))];
  assert.deepEqual(await answersIn("worker-src blob:", false), [...expected, true]);
  assert.deepEqual(await answersIn("worker-src blob:", true), [...expected, true]);
  assert.deepEqual(await answersIn("worker-src 'none'", false), [...expected, false]);
});

test("the example app is played to its end", async (context) => {
  const app = join(cwd, "app");
  cpSync(join(cwd, "node_modules/nonet/examples/app"), app, { recursive: true });
  must("esbuild", ["app.mjs", "--bundle", "--outfile=bundle.js"], { cwd: app });
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const textOf = async (selector) =>
    (await page.waitForSelector(selector)).evaluate((it) => it.textContent);
  await page.goto(pathToFileURL(join(app, "index.html")).href);
  await (await page.waitForSelector("#board .marks")).click();
  await page.select("#tool", "mark");
  await page.click("#pad :nth-child(3)");
  await page.keyboard.press("7");
  await page.reload();
  assert.equal(await textOf("#board .marks"), "37");
  await page.click("#board .marks");
  await page.select("#tool", "write");
  await page.keyboard.press("5");
  assert.equal(await textOf("[aria-current=true]"), "5");
  await page.click("#undo");
  assert.equal(await textOf("[aria-current=true]"), "37");
  while ((await textOf("#message")) !== "Solved!") {
    await page.click("#hint");
    await (await page.waitForSelector("#apply:enabled")).click();
  }
  const grid = (await textOf("#board")).replace(/\s/g, "");
  assert.equal((await library.verify(EMPTY, grid)).status, "right");
  assert.deepEqual(errors, []);
});

test("the examples of the manual and the README print what their comments say", () => {
  const examples = ["docs/javascript.md", "README.md"]
    .flatMap(codeBlocks)
    .filter(({ language }) => language === "js");
  assert.ok(examples.length >= 3);
  for (const { code } of examples) {
    writeFileSync(join(cwd, "example.js"), code);
    const { lines } = must(process.execPath, ["example.js"], { cwd });
    const shown = code.match(/(?<=console\.log\(.*; +\/\/ ).*/g) ?? [];
    assert.ok(lines.length > 0);
    for (const [i, text] of shown.entries()) {
      assert.equal(
        text.endsWith("...") ? `${lines[i].slice(0, text.length - 3)}...` : lines[i],
        text,
      );
    }
  }
});
