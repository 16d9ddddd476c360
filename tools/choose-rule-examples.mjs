// Chooses the examples in the page's Learn that need further rules, from Nonet's generator:
//     node tools/choose-rule-examples.mjs > web/worker/rule-examples.json
//
// Each is a position in which the teacher's path takes the technique.
import { library } from "../tests/web/library.mjs";

const PUZZLES_EACH = 20;
/** The kind of puzzle for each technique, and words that show the lesson's own case. */
const LESSONS = {
  "cage-combination": {
    size: 9,
    variant: "killer",
    difficulty: "easy",
    words: /cannot be \d, \d.*3 different.*Only .* and /,
  },
  rule: { variant: "thermo", difficulty: "easy", words: /cannot be \d,? .*cells after/ },
  "required-digit": { size: 9, variant: "killer", difficulty: "expert", words: /Only / },
  "rule-of-45": { size: 9, variant: "killer", difficulty: "medium", words: /to 45, .*the innie / },
  leftovers: { variant: "jigsaw", difficulty: "medium", words: /no room/ },
  "peer-pointing": { variant: "kropki", difficulty: "medium", words: /given the/ },
  "rule-in-unit": { variant: "killer", difficulty: "expert", words: /can only be/ },
  "rules-together": { size: 9, variant: "killer", difficulty: "extreme", words: /way|only be/ },
  supposition: { size: 9, variant: "diagonal", difficulty: "extreme", words: /in turn/ },
};

const { ask, askAll } = library;

/** The position before a step, as the page stores it and as the library takes it. */
function exampleAt({ size, box, rules, puzzle }, { grid, candidates }) {
  const shape = { size, box, rules };
  const names = ask("geometry", {}, { ...shape, puzzle }).cells;
  const { fits } = library.survey({ ...shape, puzzle: grid });
  const eliminated = candidates.map((left, cell) =>
    left ? [...fits[cell]].filter((digit) => !left.includes(digit)).join("") : "",
  );
  const gone = eliminated.flatMap((lost, cell) => (lost ? `${names[cell]}:${lost}` : []));
  return {
    stored: { shape, givens: puzzle, position: grid, gone: gone.join(" ") || undefined },
    position: { ...shape, puzzle, position: grid, eliminated },
  };
}

/** Few words, and few candidates on the board. */
const effortToRead = ({ text, candidates }) =>
  text.split(/\s+/).length + candidates.join("").length / 30;

function choose(id, { words, size = 6, ...kind }) {
  let best = { effort: Infinity };
  for (const made of askAll("generate", { ...kind, size, seed: 1, number: PUZZLES_EACH })) {
    const { rules, box, puzzle } = made;
    const path = ask("explain", {}, { size, box, rules, puzzle }).steps;
    for (const taken of path.filter((step) => step.id === id)) {
      const { stored, position } = exampleAt(made, taken);
      const [step] = ask("steps", { technique: id, most: 1 }, position).steps;
      if (step && words.test(step.text) && effortToRead(step) < best.effort)
        best = { effort: effortToRead(step), stored, text: step.text };
    }
  }
  if (!best.stored) throw new Error(`${id} has no example`);
  console.error(id, best.text);
  return best.stored;
}

const lines = Object.entries(LESSONS).map(
  ([id, lesson]) => `  "${id}": ${JSON.stringify(choose(id, lesson))}`,
);
console.log(`{\n${lines.join(",\n")}\n}`);
