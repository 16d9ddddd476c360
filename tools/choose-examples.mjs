// Chooses the example of each technique in the page's Learn, from puzzles of Nonet's generator:
//     node tools/choose-examples.mjs > web/learn/examples.json
//
// Each is a position in which the technique is really needed: where the basics stall or, for one
// that cannot be practised, where the rating's path takes it.
import { digits, library } from "../tests/web/library.mjs";

const SEED = 1;
const PUZZLES_EACH = 24;
/** A rare technique gets fewer, since only so many grids are tried for each. */
const EFFORT = 30_000;
const RATED_PUZZLES = { medium: 40, hard: 20, expert: 300, extreme: 500 };

const catalogue = library.techniques();
const setOf = (text) => digits(text).reduce((set, digit) => set | (1 << (digit - 1)), 0);
const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** The candidates that would fit, and that earlier steps have removed. */
function goneBefore({ grid, candidates }) {
  const { fits } = library.survey({ givens: digits(grid) });
  const gone = candidates.map((left, cell) => [
    cellName(cell),
    left && [...fits[cell]].filter((digit) => !left.includes(digit)).join(""),
  ]);
  return Object.fromEntries(gone.filter(([, lost]) => lost));
}

/** Less is easier to take in: nothing simpler to do, few candidates, few words, a plain name. */
function effortToRead(step, technique, simpler) {
  const words = step.text.split(/\s+/).length;
  const results = Math.min(step.eliminations.length + step.placements.length, 3);
  const isVariant = step.technique !== technique.name && !step.technique.endsWith("type 1");
  const candidates = step.candidates.join("").length;
  // A single is best seen on a board that is far from full.
  const crowding = step.family === "single" ? Math.abs(candidates - 130) : candidates;
  const gone = Object.values(goneBefore(step)).join("").length;
  return 12 * simpler + crowding / 3 + words + 2 * gone + (isVariant ? 60 : 0) - 4 * results;
}

const best = new Map();

function consider(technique, puzzle, step, simpler = 0) {
  const weight = effortToRead(step, technique, simpler);
  if (weight >= (best.get(technique.id)?.weight ?? Infinity)) return;
  // Only an avoidable rectangle cares which digits are givens.
  const { grid } = step;
  const board =
    technique.id === "avoidable-rectangle" ? { givens: puzzle, position: grid } : { givens: grid };
  const gone = Object.entries(goneBefore(step)).map((entry) => entry.join(":"));
  best.set(technique.id, { weight, example: { ...board, gone: gone.join(" ") || undefined } });
}

function considerPractice(technique, puzzle) {
  const givens = digits(puzzle);
  const found = library.practice({ givens }, technique.id);
  const entries = digits(found.position).map((digit, cell) => (givens[cell] ? 0 : digit));
  const position = { givens, entries, eliminated: found.eliminated.map(setOf) };
  const stepsOf = (some) =>
    some.length
      ? library.steps(position, { techniques: some.map(({ id }) => id), most: 1 }).steps
      : [];
  const easier = catalogue.filter((other) => other.can_practise && other.rating < technique.rating);
  consider(technique, puzzle, stepsOf([technique])[0], stepsOf(easier).length);
}

for (const technique of catalogue.filter(({ can_practise }) => can_practise)) {
  for (let number = 0; number < PUZZLES_EACH || !best.has(technique.id); number++) {
    const options = { seed: SEED, number, technique: technique.id, effort: EFFORT };
    const { puzzle } = library.generateOne(options);
    if (puzzle) considerPractice(technique, puzzle);
    else if (best.has(technique.id)) break;
  }
}

for (const [difficulty, n] of Object.entries(RATED_PUZZLES)) {
  for (const { puzzle } of library.generateMany({ seed: SEED, difficulty, n }).puzzles) {
    for (const step of library.explain({ givens: digits(puzzle) }).steps) {
      const technique = catalogue.find(({ id }) => id === step.id);
      if (!technique.can_practise) consider(technique, puzzle, step);
    }
  }
}

// The rating's path never takes this one, since direct pointing gets the same digit first.
const claiming = catalogue.find(({ id }) => id === "direct-claiming");
for (const { puzzle } of library.generateMany({ seed: SEED, difficulty: "medium", n: 40 })
  .puzzles) {
  const path = library.explain({ givens: digits(puzzle) }).steps;
  for (const { grid } of path.filter(({ id }) => id === "direct-pointing")) {
    const [step] = library.steps({ givens: digits(grid) }, { techniques: [claiming.id] }).steps;
    if (step) consider(claiming, puzzle, step);
  }
}

for (const { id } of catalogue)
  console.error(id, best.get(id)?.weight.toFixed(0) ?? "has no example");
const examples = catalogue.map(({ id }) => [id, best.get(id)?.example]);
console.log(JSON.stringify(Object.fromEntries(examples), null, 2));
