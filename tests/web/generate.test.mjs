import assert from "node:assert/strict";
import { nonet } from "../support/nonet.mjs";
import { inChromium } from "./browser.mjs";
import { CLASSIC, changed } from "./puzzles.mjs";

const SEEDS = {
  easy: "0",
  medium: "7",
  hard: "2026",
  expert: "4294967296",
  extreme: "18446744073709551615",
};

const generated = (level, seed) =>
  nonet(["generate", "--difficulty", level, "--seed", seed, "--recipe", "2"]).lines[0];

async function ask(visit, level, seed) {
  await visit.click("#new");
  await visit.page.type("#seed", seed);
  await visit.click(`#new-${level}`);
}

inChromium("New puzzle", (test) => {
  test("a seed gives the command's puzzle, with the command's rating", {}, async (visit) => {
    for (const [level, seed] of Object.entries(SEEDS)) {
      await ask(visit, level, seed);
      const puzzle = generated(level, seed);
      assert.equal(await visit.board(), puzzle, level);
      const rating = nonet(["rate", puzzle]).lines[0].split(/[\t/]/)[1];
      await visit.untilText("#level", new RegExp(`^.${level.slice(1)} ${rating}$`));
    }
  });

  test("it shows the seed that it drew, and keeps the game before", {
    puzzle: CLASSIC,
  }, async (visit) => {
    await visit.write("r1c3", "4");
    const seeds = [];
    for (const level of ["easy", "easy"]) {
      await ask(visit, level, "");
      seeds.push(/\d+/.exec(await visit.text("#title"))[0]);
      assert.equal(await visit.board(), generated(level, seeds.at(-1)));
    }
    assert.notEqual(seeds[0], seeds[1]);
    await visit.click("#new", "#earlier .game:last-child button");
    assert.equal(await visit.board(), changed(CLASSIC, { r1c3: 4 }));
  });

  test("a seed that is too large is refused", { puzzle: CLASSIC }, async (visit) => {
    await ask(visit, "easy", "18446744073709551616");
    assert.equal(await visit.isShown("#new-dialog"), true);
    assert.equal(await visit.board(), CLASSIC);
    await visit.assertAccessible();
  });
});
