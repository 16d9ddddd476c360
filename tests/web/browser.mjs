// Opens the built page in a real browser, and uses it as a person would.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { build, scratch } from "../support/nonet.mjs";

export const pageFile = join(build, "nonet.html");
export const address = pathToFileURL(pageFile).href;

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = {
  width: 360,
  height: 640,
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** In milliseconds, and long enough for a machine that is overloaded. */
const TIMEOUT = 120_000;
/** A little more than the page allows. */
const DOUBLE_TAP_PIXELS = 24;
const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH`);
  return found;
}

export function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // The address bar's own pages cost as much to start as a test does.
  args.push("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = onPath("chromium", "chromium-browser");
  return puppeteer.launch({ executablePath, args, timeout: TIMEOUT });
}

export function launchFirefox() {
  const executablePath = onPath("firefox-esr", "firefox");
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: TIMEOUT });
}

const cellSelector = (name) =>
  name.replace(/r(\d+)c(\d+)/, "#grid > :nth-child($1) > :nth-child($2)");

/** The page ignores the second half of a double click whose target has changed, so a test would do
 * one thing on a quick machine and another on a slow. A release far away parts two such presses. */
function keepPressesApart(page) {
  let last = [Infinity, Infinity];
  for (const [device, name] of [
    [page.mouse, "click"],
    [page.touchscreen, "tap"],
  ]) {
    const press = device?.[name].bind(device);
    if (!press) continue;
    device[name] = async (x, y, options) => {
      if (Math.hypot(x - last[0], y - last[1]) < DOUBLE_TAP_PIXELS) {
        await page.evaluate(() => dispatchEvent(new PointerEvent("pointerup", { clientX: -1e4 })));
      }
      await press(x, y, options);
      last = [x, y];
    };
  }
}

/** When a dialog closes, the page goes back from its entry, which aborts any other navigation. So
 * each waits for that. The browser may hear of its end after the page does, so `goto` tries again. */
function navigateInTurn(page) {
  const isLeaving = () => Boolean(history.state?.dialog) && !document.querySelector("dialog[open]");
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const navigate = page[name]?.bind(page);
    if (!navigate) continue;
    page[name] = async (...values) => {
      const deadline = Date.now() + TIMEOUT;
      while (await page.evaluate(isLeaving))
        assert.ok(Date.now() < deadline, "the page never left its dialog");
      for (let tries = 1; ; tries++) {
        try {
          return await navigate(...values);
        } catch (error) {
          if (name !== "goto" || tries === 3 || !/ABORTED/.test(error.message)) throw error;
        }
      }
    };
  }
}

/** A new profile would refuse, and every first move would bring a note. */
function agreeToKeep() {
  if (navigator.storage) navigator.storage.persist = async () => true;
}

/** One tab. What it reports of the board is what a screen reader is told. */
export class Visit {
  /** Console errors, exceptions and requests for anything but the page. */
  complaints = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(TIMEOUT);
    keepPressesApart(page);
    navigateInTurn(page);
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      if (["error", "warn"].includes(message.type())) this.complaints.push(message.text());
    });
    page.on("request", (request) => {
      const own = /^(blob:|data:)|\/(nonet|blank)\.html(#|$)/.test(request.url());
      if (!own) this.complaints.push(`a request for ${request.url()}`);
    });
  }

  static async open(browser, options) {
    const visit = new Visit(await browser.newPage());
    await visit.load(options);
    return visit;
  }

  /** `first` runs in the tab ahead of the page's own script. */
  async load({ puzzle, url = address, screen = DESKTOP, theme, first } = {}) {
    if (screen) await this.page.setViewport(screen);
    if (theme) await this.setTheme(theme);
    this.keeping ??= await this.page.evaluateOnNewDocument?.(agreeToKeep);
    this.script = first && (await this.page.evaluateOnNewDocument(first));
    await this.page.goto(puzzle ? `${url}#p=${puzzle}` : url);
    await this.settle();
  }

  /** Leaves the tab as good as new, which takes a third of the time that a new one does. `blank` is
   * the address of an empty file, which shares the page's storage. */
  async reset(blank) {
    const { page, script } = this;
    if (script) await page.removeScriptToEvaluateOnNewDocument(script.identifier);
    await page.goto(blank);
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    await page.emulateMediaFeatures([]);
    await page.mouse.reset();
    const session = await page.createCDPSession();
    await session.send("Page.resetNavigationHistory");
    await session.detach();
    this.complaints.length = 0;
  }

  setTheme(value) {
    return this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  }

  /** Waits for a condition on the document, in one exchange with the browser. It looks between
   * tasks, so that it sees no state that a person could not. */
  until(condition, ...values) {
    return this.page.evaluate(`new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => setTimeout(look));
      function look() {
        if (!(${condition})(...${JSON.stringify(values)})) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      setTimeout(reject, ${TIMEOUT}, new Error("gave up waiting: " + document.body.innerText));
      look();
    })`);
  }

  /** Waits until the library has answered, unless a run is playing. */
  settle() {
    return this.until(() => {
      const card = (id) => document.getElementById(id);
      const idle = (id) => card(id)?.ariaBusy === "false" && !card(id).querySelector(".busy");
      return idle("status") && (idle("event") || card("run").ariaLabel === "Pause");
    });
  }

  untilText(selector, pattern) {
    const matches = (at, source) => new RegExp(source).test(document.querySelector(at).textContent);
    return this.until(matches, selector, pattern.source);
  }

  untilBoard(board) {
    const shows = (wanted) =>
      [...document.querySelectorAll("[role=gridcell]")].every(
        ({ ariaLabel }, cell) => (/: \S+ ([\dA-P])/.exec(ariaLabel)?.[1] ?? ".") === wanted[cell],
      );
    return this.until(shows, board);
  }

  /** Goes to a link's fragment without leaving the page. */
  async follow(fragment) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
    }, fragment);
    await this.page.waitForFunction(() => history.state?.link === location.hash, { polling: 20 });
    await this.settle();
  }

  /** Each is a selector or a cell's name. */
  async tap(...targets) {
    for (const target of targets) {
      const selector = /^r\d+c\d+$/.test(target) ? cellSelector(target) : target;
      await this.page.touchscreen.tap(...(await this.centre(selector)));
      await this.settle();
    }
  }

  /** A finger goes straight from cell to cell. */
  async drag(first, ...others) {
    const { touchscreen } = this.page;
    await touchscreen.touchStart(...(await this.cellCentre(first)));
    for (const cell of others) await touchscreen.touchMove(...(await this.cellCentre(cell)));
    await touchscreen.touchEnd();
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async click(...selectors) {
    for (const selector of selectors) {
      await this.page.mouse.click(...(await this.centre(selector)));
      await this.settle();
    }
  }

  /** Presses the button with these words in the panel or a dialog. */
  async choose(label) {
    const shown = "not(ancestor::dialog[not(@open)])";
    await this.page.click(`::-p-xpath(//button[contains(., "${label}")][${shown}])`);
    await this.settle();
  }

  /** Each is a key's name, such as "5" or "Control+z". */
  async press(...chords) {
    const { keyboard } = this.page;
    for (const chord of chords) {
      const [key, ...held] = chord.split("+").reverse();
      for (const modifier of held) await keyboard.down(modifier);
      await keyboard.press(key);
      for (const modifier of held) await keyboard.up(modifier);
    }
    await this.settle();
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  async write(cell, ...keys) {
    await this.read(cellSelector(cell), (at) => at.focus());
    await this.press(...keys);
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const event = new ClipboardEvent("paste", {
        bubbles: true,
        clipboardData: new DataTransfer(),
      });
      event.clipboardData.setData("text/plain", pasted);
      document.activeElement.dispatchEvent(event);
    }, text);
    await this.settle();
  }

  box(selector) {
    const measure = (at) => document.querySelector(at).getBoundingClientRect().toJSON();
    return this.page.evaluate(measure, selector);
  }

  async centre(selector) {
    const { x, y, width, height } = await this.box(selector);
    assert.ok(width > 0, `${selector} is not shown`);
    return [x + width / 2, y + height / 2];
  }

  cellCentre(cell) {
    return this.centre(cellSelector(cell));
  }

  /** Digit 0 is erase. */
  ringCentre(digit) {
    return this.centre(`#ring [data-digit="${digit}"]`);
  }

  /** What `read` gives for an element. It takes one exchange, where puppeteer's $eval takes several. */
  read(selector, read) {
    return this.page.evaluate(`(${read})(document.querySelector(${JSON.stringify(selector)}))`);
  }

  /** The same for each of several, where $$eval takes exchanges for every one. */
  readAll(selector, read) {
    const all = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    return this.page.evaluate(`${all}.map(${read})`);
  }

  isShown(selector) {
    return this.read(selector, (element) => element.checkVisibility());
  }

  text(selector = "#status") {
    const words = ({ childNodes }) => [...childNodes].map((node) => node.textContent).join(" ");
    return this.read(selector, words);
  }

  /** What each cell holds, such as "given 5" or "empty, marks 1 2". */
  cells() {
    return this.readAll("[role=gridcell]", (at) => at.ariaLabel.split(": ")[1]);
  }

  async cell(name) {
    return (await this.read(cellSelector(name), (at) => at.ariaLabel)).split(": ")[1];
  }

  /** The names of the cells whose description has these words. */
  async cellsWith(words) {
    const cells = await this.cells();
    const size = Math.sqrt(cells.length);
    const nameOf = (cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    return cells.flatMap((text, cell) => (text.includes(words) ? [nameOf(cell)] : []));
  }

  async board() {
    return (await this.cells()).map((text) => /^\S+ ([\dA-P])/.exec(text)?.[1] ?? ".").join("");
  }

  async counters() {
    const figures = await this.readAll("#counters dd", (at) => at.textContent);
    return figures.map((figure) => Number(figure.replaceAll(",", "")));
  }

  chooseMethod(method) {
    return this.click("#tab-watch", `#methods [value=${method}]`);
  }

  /** `key` is "Home" for the slowest and "End" for unthrottled. */
  async setSpeed(key) {
    await this.page.focus("#speed");
    await this.press(key);
  }

  /** Resolves once the canvas shows the state of the moment. */
  painted() {
    return this.page.evaluate(async () => {
      await Promise.all(document.getAnimations().map((animation) => animation.finished));
      await new Promise(requestAnimationFrame);
    });
  }

  /** The red, green, blue and alpha of each pixel in an area of the board, measured in cells. */
  async pixels(area) {
    await this.painted();
    return this.page.evaluate(({ x, y, width, height }) => {
      const canvas = document.getElementById("canvas");
      const scale = (cells) => Math.round((cells * canvas.width) / 9);
      const size = [scale(width), Math.max(scale(height), 1)];
      const copy = new OffscreenCanvas(...size).getContext("2d");
      copy.drawImage(canvas, -scale(x), -scale(y));
      const { data } = copy.getImageData(0, 0, ...size);
      return Array.from({ length: data.length / 4 }, (_, at) => [
        ...data.slice(4 * at, 4 * at + 4),
      ]);
    }, area);
  }

  /** The pixels on a line across the board, `y` cells down. */
  scanLine(y) {
    return this.pixels({ x: 0, y, width: 9, height: 0 });
  }

  async assertAccessible() {
    await this.painted();
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axeSource);
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    assert.deepEqual(found, []);
  }
}

/** Runs `define`'s tests in one tab of Chromium. Each gets the page with empty storage, loaded as
 * its options say, and fails on any complaint from the browser. */
export function inChromium(name, define) {
  const blank = pathToFileURL(join(scratch(), "blank.html"));
  writeFileSync(blank, "<!doctype html>");
  describe(name, () => {
    let browser;
    let visit;
    before(async () => {
      browser = await launchChromium();
      visit = new Visit((await browser.pages())[0]);
    });
    after(() => browser?.close());
    define((title, options, body) => {
      it(title, async () => {
        try {
          await visit.load(options);
          await body(visit, browser);
          assert.deepEqual(visit.complaints, []);
        } finally {
          for (const page of await browser.pages()) if (page !== visit.page) await page.close();
          await visit.reset(blank.href);
        }
      });
    });
  });
}
