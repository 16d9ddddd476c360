#!/usr/bin/env node
// Times the JavaScript package beside others, in turns, by processor time.
//
//   node bench/packages.mjs PUZZLES [PEER...]
//
// PUZZLES has a proper puzzle on each line. A PEER is the folder of an installed `sudoku` or
// `sudoku-core`. `npm run prepare` builds Nonet's own package.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { generate, solve, solveMany } from "../build/package/nonet.js";

const ROUNDS = 3;
const TURN = 300; // ms
const BATCH = 20_000;

const [file, ...folders] = process.argv.slice(2);
if (!file) {
  console.error("usage: node bench/packages.mjs PUZZLES [PEER...]");
  process.exit(2);
}
const puzzles = readFileSync(file, "utf8").match(/^[.\d]{81}/gm);
// A peer gets through only a few, so they are spread over the file.
const puzzleAt = (turn) => puzzles[(turn * 7919) % puzzles.length];
const batch = Array.from({ length: BATCH }, (_, turn) => puzzleAt(turn));
const solutions = new Map((await solveMany(puzzles)).map((r, i) => [puzzles[i], r.solution]));

/** Each peer's calls, on a line of 81 characters. */
const cells = (line, lowest) =>
  Array.from(line, (digit) => (digit > 0 ? digit - 1 + lowest : null));
const ADAPTERS = {
  sudoku: (peer) => ({
    solve: (line) =>
      peer
        .solvepuzzle(cells(line, 0))
        ?.map((digit) => digit + 1)
        .join(""),
    generate: { "any level": () => peer.makepuzzle() },
  }),
  "sudoku-core": (peer) => ({
    solve: (line) => peer.solve(cells(line, 1)).board?.join(""),
    generate: { easy: () => peer.generate("easy") },
  }),
};

/** Each does some work, and returns how many puzzles that was. */
const entrants = [];
const enter = (task, name, work) => {
  entrants.push({ task, name, work, turns: 0, missed: 0, rates: [] });
};
enter("solve", "nonet, solveMany", async () => (await solveMany(batch)).length);
enter("solve", "nonet, solve", async ({ turns }) => (await solve(puzzleAt(turns))) && 1);
for (const [level, difficulty] of [["any level"], ["easy", "easy"]]) {
  const make = async ({ turns }) => (await generate({ n: 1000, difficulty, seed: turns })).length;
  enter(`generate, ${level}`, "nonet", make);
}
for (const folder of folders.map((path) => resolve(path))) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const peer = ADAPTERS[name](createRequire(import.meta.url)(folder));
  enter("solve", `${name} ${version}`, (entrant) => {
    const puzzle = puzzleAt(entrant.turns);
    if (peer.solve(puzzle) !== solutions.get(puzzle)) entrant.missed++;
    return 1;
  });
  for (const [level, make] of Object.entries(peer.generate)) {
    enter(`generate, ${level}`, `${name} ${version}`, () => make() && 1);
  }
}

function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// Round 0 warms up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const entrant of entrants) {
    const start = now();
    let done = 0;
    for (; now() - start < TURN; entrant.turns++) done += await entrant.work(entrant);
    if (round > 0) entrant.rates.push((1000 * done) / (now() - start));
  }
}

const median = ({ rates }) => rates.sort((a, b) => a - b)[ROUNDS >> 1];
const shown = (number) => Number(number.toPrecision(3)).toLocaleString("en");
console.log("| Task | Package | Puzzles a second | Nonet's batch is faster by | Not solved |");
console.log("|---|---|---|---|---|");
for (const task of new Set(entrants.map((entrant) => entrant.task))) {
  const rivals = entrants.filter((entrant) => entrant.task === task);
  for (const rival of rivals) {
    const ratio = rival === rivals[0] ? "" : shown(median(rivals[0]) / median(rival));
    const missed = rival.missed ? `${rival.missed} of ${rival.turns}` : "";
    console.log(`| ${task} | ${rival.name} | ${shown(median(rival))} | ${ratio} | ${missed} |`);
  }
}
