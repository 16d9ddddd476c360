// Times the page in Chromium: node bench/page.mjs [PUZZLES-OF-A-KIND [PART...]]
// The parts are ready, watch, new, kinds, hints, practice and pictures. The last needs ImageMagick.
//
// A latency runs from the browser's stamp on a real click to the first frame that shows its result.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { nonet, scratch } from "../tests/support/nonet.mjs";
import { must } from "../tests/support/shell.mjs";
import { launchChromium, pageFile, Visit } from "../tests/web/browser.mjs";
import { CLASSIC, MARATHON } from "../tests/web/puzzles.mjs";

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
const RATINGS = ["2.5-6.4", "6.5-7.9", "8.0-9.0"];
const TECHNIQUES = [
  "pointing",
  "naked-pair",
  "hidden-pair",
  "x-wing",
  "skyscraper",
  "xy-wing",
  "w-wing",
  "swordfish",
  "unique-rectangle",
  "finned-x-wing",
  "als-xz",
  "xy-chain",
  "aic",
];
const PUZZLES = Number(process.argv[2] ?? 60);
const RUNS = 5;
const STOPS = 10;

function spread(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(0)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)} (of ${times.length})`;
}

/** Gives the milliseconds from the event that `act` causes until the text of `selector` matches. */
async function timeEvent(visit, type, act, selector, pattern) {
  await visit.page.evaluate(
    (event, at, source) => {
      window.timed = new Promise((resolve) => {
        const heard = ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            if (!new RegExp(source).test(document.querySelector(at).textContent)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.querySelector(at), { childList: true, subtree: true });
        };
        addEventListener(event, heard, { capture: true, once: true });
      });
    },
    type,
    selector,
    pattern.source,
  );
  await act();
  return visit.page.evaluate(() => window.timed);
}

function timeClick(visit, button, selector, pattern) {
  return timeEvent(visit, "click", () => visit.page.click(button), selector, pattern);
}

/** The resident memory of the largest renderer, which holds the page and its workers. */
async function megabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]),
    );
  return Math.round(Math.max(...kilobytes) / 1024);
}

/** What the page's script holds once its garbage is collected. */
async function liveMegabytes(visit) {
  const session = await visit.page.createCDPSession();
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
  return ((usedSize + embedderHeapUsedSize) / 2 ** 20).toFixed(1);
}

/** One run is too short to tell a leak from a heap that is still settling, so there are several. */
async function timeWholeRuns(visit, session) {
  let milliseconds = 0;
  for (let number = 1; number <= RUNS; number++) {
    await visit.click("#stop");
    const run = timeClick(visit, "#run", "#event", /Solved/);
    let peak = 0;
    do {
      peak = Math.max(peak, await megabytes(session));
      milliseconds = await Promise.race([run, sleep(500)]);
    } while (!milliseconds);
    assert.equal((await visit.counters())[0], 69_175_316);
    const memory = `renderer at most ${peak} MB, live heap ${await liveMegabytes(visit)} MB`;
    console.log(`backtrack, unthrottled: ${(milliseconds / 1000).toFixed(2)} s, ${memory}`);
  }
  return milliseconds;
}

async function timeStops(visit, runMilliseconds) {
  const times = [];
  for (let stop = 0; stop < STOPS; stop++) {
    await visit.click("#stop", "#run");
    await sleep((0.9 * runMilliseconds * (stop + 1)) / STOPS);
    times.push(await timeClick(visit, "#stop", "#event", /Trial and error/));
  }
  console.log(`Stop, spread over the run: ${spread(times)}`);
}

let lastSeed = 0;

/** Of the size and kind that the dialog has. */
async function timeNewPuzzle(visit, level) {
  await visit.click("#new");
  await visit.page.type("#seed", `${++lastSeed}`);
  return timeClick(visit, `#new-${level}`, "#title", new RegExp(` ${lastSeed}$`));
}

async function timeNewPuzzles(visit) {
  await visit.click("#tab-play");
  for (const level of LEVELS) {
    const times = [];
    while (times.length < PUZZLES) times.push(await timeNewPuzzle(visit, level));
    console.log(`New puzzle, ${level}: ${spread(times)}`);
  }
}

async function chooseKind(visit, kind) {
  await visit.click("#new", "#kind-choice summary");
  await visit.page.waitForSelector("#kinds input");
  await visit.click(`#kinds [value="${kind}"]`);
  const values = (selector, name) =>
    visit.page.$$eval(selector, (all, key) => all.map((each) => each[key]), name);
  const kinds = await values("#kinds input:enabled", "value");
  const offered = await values("#levels button:enabled", "id");
  await visit.click("#new-dialog .close");
  return { kinds, levels: LEVELS.filter((level) => offered.includes(`new-${level}`)) };
}

/** A 9x9 of each other kind, with its levels in turn. */
async function timeKinds(visit) {
  await visit.click("#tab-play");
  for (const kind of (await chooseKind(visit, "")).kinds.filter(Boolean)) {
    const { levels } = await chooseKind(visit, kind);
    const times = [];
    while (times.length < PUZZLES)
      times.push(await timeNewPuzzle(visit, levels[times.length % levels.length]));
    const slowest = levels[times.indexOf(Math.max(...times)) % levels.length];
    console.log(`New ${kind}: ${spread(times)}, the slowest ${slowest}`);
  }
  await chooseKind(visit, "");
}

/** The grids on the teacher's path at which the singles have run out. Other hints take no time. */
function stalls(puzzle) {
  const { steps } = JSON.parse(nonet(["explain", "--teach", "--format", "json", puzzle]).stdout);
  return new Set(steps.filter(({ family }) => family !== "single").map(({ grid }) => grid));
}

/** Each hint is asked for as soon as its grid has opened, while the page is still rating it. */
async function timeHints(visit) {
  await visit.click("#tab-play");
  for (const rating of RATINGS) {
    const times = [];
    const puzzles = nonet([
      "generate",
      "--rating",
      rating,
      "--seed",
      "1",
      "-n",
      `${PUZZLES}`,
    ]).lines;
    for (const grid of puzzles.flatMap((puzzle) => [...stalls(puzzle)])) {
      await visit.paste(grid);
      times.push(await timeClick(visit, "#hint", "#status", /Where to look/));
    }
    console.log(`Hint where singles run out, ER ${rating}: ${spread(times)}`);
  }
}

async function timePractice(visit) {
  for (const id of TECHNIQUES) {
    const times = [];
    while (times.length < PUZZLES) {
      await visit.press("Escape");
      await visit.click("#learn");
      await visit.page.click(`#learn-${id}`);
      times.push(await timeClick(visit, "#practise", "#status", /Your turn/));
    }
    console.log(`Practise, ${id}: ${spread(times)}`);
  }
}

/** A printed page, as a JPEG that is turned a little. */
async function timePictures(visit) {
  const cwd = scratch();
  for (const [megapixels, dpi] of [
    [0.8, "91"],
    [12, "352"],
  ]) {
    nonet(["print", CLASSIC, "--dpi", dpi, "-o", "page.png"], { cwd });
    must("convert", ["page.png", "-distort", "SRT", "4", "photo.jpg"], { cwd });
    const times = [];
    while (times.length < PUZZLES) {
      await visit.press("Escape");
      await visit.click("#tab-play", "#new", "#new-picture");
      const chooser = await visit.page.$("#picture-file");
      const choose = () => chooser.uploadFile(join(cwd, "photo.jpg"));
      times.push(await timeEvent(visit, "change", choose, "#camera-status", /Read 30 givens/));
    }
    console.log(`A picture of ${megapixels} megapixels: ${spread(times)}`);
  }
}

async function timeWatch(visit, browser) {
  await visit.paste(MARATHON);
  await visit.chooseMethod("backtrack");
  await visit.setSpeed("End");
  const session = await browser.target().createCDPSession();
  await timeStops(visit, await timeWholeRuns(visit, session));
}

/** From the start of loading until the example's givens are on the board. */
async function timeReady(visit) {
  const { identifier } = await visit.page.evaluateOnNewDocument(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[role=gridcell][aria-label*=given]")) return;
      observer.disconnect();
      window.readyAfter = performance.now();
    });
    observer.observe(document, { subtree: true, attributes: true });
  });
  const times = [];
  while (times.length < PUZZLES) {
    await visit.reload();
    times.push(await visit.page.evaluate(() => window.readyAfter));
  }
  await visit.page.removeScriptToEvaluateOnNewDocument(identifier);
  console.log(`Ready to play: ${spread(times)}`);
}

const PARTS = {
  ready: timeReady,
  watch: timeWatch,
  new: timeNewPuzzles,
  kinds: timeKinds,
  hints: timeHints,
  practice: timePractice,
  pictures: timePictures,
};
const parts = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS);

const browser = await launchChromium();
try {
  console.log(`${await browser.version()}; the page is ${statSync(pageFile).size} bytes`);
  const visit = await Visit.open(browser);
  for (const part of parts) await PARTS[part](visit, browser);
  assert.deepEqual(visit.complaints, []);
} finally {
  await browser.close();
}
