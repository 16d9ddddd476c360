// Every name and option of the JavaScript package of version 1.1.0. It is compiled, and not run.
import * as nonet from "nonet";

const puzzle: nonet.PuzzleLike = "";
const timeout = 1;
const timed: nonet.Timed = { timeout };
const limited: nonet.LimitOptions = { limit: 2, timeout };
const marking: nonet.BatchOptions<"mark"> = { errors: "mark" };
const rating: nonet.RateOptions = { timeout, onProgress: () => {} };
const hinting: nonet.HintOptions = { position: puzzle, timeout };
const teaching: nonet.ExplainOptions = { teach: true, timeout };
const listing: nonet.StepsOptions = { position: puzzle, techniques: ["x-wing"], most: 1, timeout };
const generating: nonet.GenerateOptions = {
  n: 1,
  difficulty: "hard",
  seed: 1n,
  start: 1,
  rating: [2.5, 4],
  symmetry: "mirror",
  minimal: true,
  givens: [24, 26],
  pattern: puzzle,
  technique: "x-wing",
  recipe: 2,
  effort: 1,
  timeout,
};
declare const corners: [nonet.Corner, nonet.Corner, nonet.Corner, nonet.Corner];
const scanning: nonet.ScanOptions = { corners, straighten: 90, timeout };
const pixels: nonet.Pixels = { width: 1, height: 1, data: new Uint8Array(1) };

(await nonet.read(puzzle)) satisfies nonet.Puzzle[];
(await nonet.solve(puzzle, timed)) satisfies nonet.Solution;
(await nonet.count(puzzle, limited)) satisfies nonet.Count;
(await nonet.solutions(puzzle, limited)) satisfies string[];
(await nonet.check(puzzle, limited)) satisfies nonet.Report;
(await nonet.verify(puzzle, puzzle)) satisfies nonet.Verification;
(await nonet.rate(puzzle, rating)) satisfies nonet.Rating;
(await nonet.hint(puzzle, hinting)) satisfies nonet.Hint;
(await nonet.explain(puzzle, teaching)) satisfies nonet.Explanation;
(await nonet.steps(puzzle, listing)).steps satisfies nonet.Step[];
(await nonet.techniques()) satisfies nonet.Technique[];
(await nonet.canon(puzzle)) satisfies nonet.Canon;
(await nonet.describe(puzzle, timed)) satisfies nonet.Description;
(await nonet.shuffle(puzzle, { n: 1, seed: 1 })) satisfies nonet.Shuffled[];
(await nonet.minimize(puzzle, { seed: 1n, timeout })) satisfies nonet.Minimized;
(await nonet.generate(generating)) satisfies string[];
(await nonet.scan(pixels, scanning)) satisfies nonet.Scanned;

(await nonet.solveMany([puzzle], timed)) satisfies nonet.Solution[];
(await nonet.solveMany([puzzle], marking)) satisfies nonet.Results<nonet.Solution, "mark">;
(await nonet.solveMany(new Uint8Array(81), timed)) satisfies nonet.PackedSolutions;
(await nonet.countMany([puzzle], limited)) satisfies nonet.Count[];
(await nonet.rateMany([puzzle], timed)) satisfies nonet.Rating[];
(await nonet.describeMany([puzzle], timed)) satisfies nonet.Description[];
(await nonet.canonMany([puzzle], marking)) satisfies (nonet.Canon | nonet.Invalid)[];

nonet.LEVELS satisfies readonly nonet.Level[];
nonet.STATUSES satisfies readonly ["unique", "unsolvable", "multiple", "invalid", ...string[]];
new nonet.InputError() satisfies Error;
new nonet.TimeoutError() satisfies Error;

export type OtherTypes = [nonet.Status, nonet.Candidate, nonet.Link, nonet.LinkEnd, nonet.Role];
