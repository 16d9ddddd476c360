// New puzzle, Print and Watch, on other sizes and rules.
import assert from "node:assert/strict";
import { join } from "node:path";
import { nonet, run, scratch } from "../support/nonet.mjs";
import { smallKiller } from "../support/samples.mjs";
import { inChromium, PHONE } from "./browser.mjs";
import { CLASSIC } from "./puzzles.mjs";

const isDisabled = (visit, selector) => visit.read(selector, (control) => control.disabled);

inChromium("Other kinds", (test) => {
  test("a size, a kind and a seed give the command's puzzle", { screen: PHONE }, async (visit) => {
    await visit.click("#new", "#kind-choice summary");
    await visit.page.waitForSelector("#kinds input");
    await visit.click("#sizes [value='6']", "#kinds [value=jigsaw]");
    await visit.page.type("#seed", "7");
    await visit.click("#new-easy");
    await visit.untilText("#title", /Jigsaw 6×6 7/);
    const args = "generate --size 6 --variant jigsaw -d easy --seed 7 -f json";
    assert.equal(await visit.board(), JSON.parse(nonet(args.split(" ")).stdout).puzzle);
    await visit.click("#new");
    assert.equal(await visit.text("#kind-chosen"), "Jigsaw 6×6");
  });

  test("what a size cannot have is not offered", {}, async (visit) => {
    await visit.click("#new", "#kind-choice summary");
    await visit.page.waitForSelector("#kinds input");
    await visit.click("#kinds [value=windoku]", "#sizes [value='6']");
    assert.equal(await visit.text("#kind-chosen"), "6×6");
    assert.ok(await isDisabled(visit, "#kinds [value=windoku]"));
    await visit.click("#sizes [value='4']");
    assert.ok(await isDisabled(visit, "#new-extreme"));
    await visit.click("#sizes [value='9']");
    assert.equal(await isDisabled(visit, "#new-extreme"), false);
    await visit.click("#sizes [value='4']", "#kinds [value=anti-king]", "#new-easy");
    await visit.untilText("#status", /No grid of size 4 obeys/);
  });

  test("a killer prints with its sum and its rules", {}, async (visit) => {
    await visit.paste(smallKiller);
    await visit.until(() => document.querySelectorAll("#grid > *").length === 4);
    const path = join(scratch(), "page.pdf");
    await visit.page.pdf({ path, format: "A4" });
    const { stdout } = run("pdftotext", ["-layout", path, "-"]);
    assert.match(stdout, /\n\s*3\s.*with 1 to 4\..*Killer: /s);
    assert.equal(stdout.match(/\f/g).length, 1);
  });

  test("Watch offers a 4x4, whose whole search backs up", { puzzle: CLASSIC }, async (visit) => {
    await visit.click("#tab-watch");
    await visit.choose("Watch a whole search of a 4×4");
    await visit.untilText("#watched", /A first search/);
    await visit.setSpeed("End");
    await visit.click("#run");
    await visit.untilText("#event", /Solved/);
    assert.deepEqual((await visit.counters()).slice(0, 3), [13, 19, 3]);
  });

  test("a search names the cage that rejects a digit", {}, async (visit) => {
    await visit.paste(smallKiller.replace('"sum":3', '"sum":5'));
    await visit.until(() => document.querySelectorAll("#grid > *").length === 4);
    await visit.click("#tab-watch", "#forward");
    await visit.untilText("#event", /Reject.*cage/s);
  });

  test("the steps of a killer have no rating", {}, async (visit) => {
    await visit.paste(smallKiller);
    await visit.chooseMethod("person");
    assert.match(await visit.text("#counters"), /^Steps0 Eliminated0$/);
  });

  test("after a click on a method, an arrow steps", { puzzle: CLASSIC }, async (visit) => {
    await visit.click("#tab-watch", "#methods [value=propagate]");
    await visit.press("ArrowRight", "ArrowRight", "ArrowLeft");
    await visit.untilText("#event", /Forced.*event 1\b/s);
  });
});
