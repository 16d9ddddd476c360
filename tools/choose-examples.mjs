// Chooses the example of each technique in the page's Learn, from puzzles of Nonet's generator:
//     node tools/choose-examples.mjs > web/worker/examples.json
//
// Each is a position in which the technique is really needed: where the basics stall or, for one
// that cannot be practised, where the rating's path takes it.
import { library } from "../tests/web/library.mjs";

const SEED = 1;
const PUZZLES_EACH = 24;
/** A rare technique gets fewer, since only so many grids are tried for each. */
const EFFORT = 30_000;
const RATED_PUZZLES = { medium: 40, hard: 20, expert: 300, extreme: 500 };

const { ask, askAll } = library;
const catalogue = library.techniques();
const names = ask("geometry", {}, ".".repeat(81)).cells;
const generated = (difficulty, number) =>
  askAll("generate", { seed: SEED, difficulty, number, recipe: 1 });
const ratingPath = (puzzle) => ask("explain", { teach: false }, puzzle).steps;

/** The candidates that would fit, and that earlier steps have removed. */
function goneBefore({ grid, candidates }) {
  const { fits } = library.survey(grid);
  const gone = candidates.map((left, cell) => [
    names[cell],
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
  const found = ask("practice", { technique: technique.id }, puzzle);
  const position = {
    puzzle,
    position: found.position,
    excluded: names.map(() => ""),
    eliminated: found.eliminated,
  };
  const stepsOf = (some) =>
    some.length
      ? ask("steps", { technique: some.map(({ id }) => id), most: 1 }, position).steps
      : [];
  const easier = catalogue.filter((other) => other.can_practise && other.rating < technique.rating);
  consider(technique, puzzle, stepsOf([technique])[0], stepsOf(easier).length);
}

for (const technique of catalogue.filter(({ can_practise }) => can_practise)) {
  for (let number = 0; number < PUZZLES_EACH || !best.has(technique.id); number++) {
    const options = { seed: SEED, start: number, technique: technique.id, effort: EFFORT };
    const puzzle = library.generateOne(options);
    if (puzzle) considerPractice(technique, puzzle);
    else if (best.has(technique.id)) break;
  }
}

for (const [difficulty, n] of Object.entries(RATED_PUZZLES)) {
  for (const { puzzle } of generated(difficulty, n)) {
    for (const step of ratingPath(puzzle)) {
      const technique = catalogue.find(({ id }) => id === step.id);
      if (!technique.can_practise) consider(technique, puzzle, step);
    }
  }
}

// The rating's path never takes this one, since direct pointing gets the same digit first.
const claiming = catalogue.find(({ id }) => id === "direct-claiming");
for (const { puzzle } of generated("medium", 40)) {
  const path = ratingPath(puzzle);
  for (const { grid } of path.filter(({ id }) => id === "direct-pointing")) {
    const [step] = ask("steps", { technique: claiming.id }, grid).steps;
    if (step) consider(claiming, puzzle, step);
  }
}

for (const { id } of catalogue)
  console.error(id, best.get(id)?.weight.toFixed(0) ?? "has no example");
const examples = catalogue.map(({ id }) => [id, best.get(id)?.example]);
console.log(JSON.stringify(Object.fromEntries(examples), null, 2));
