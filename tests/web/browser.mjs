// Opens the built page in a real browser, and uses it as a person would.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { build } from "../support/nonet.mjs";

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

const PATIENCE = 120_000;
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
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = onPath("chromium", "chromium-browser");
  return puppeteer.launch({ executablePath, args, timeout: PATIENCE });
}

export function launchFirefox() {
  const executablePath = onPath("firefox-esr", "firefox");
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE });
}

/** The number of a cell such as "r4c7". */
export const cellNumber = (name) => 9 * (name[1] - 1) + (name[3] - 1);
const cellSelector = (name) => `[data-cell="${cellNumber(name)}"]`;

/** One tab. What it reports of the board is what a screen reader is told. */
export class Visit {
  /** Console errors, exceptions and requests for anything but the page. */
  complaints = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      if (["error", "warn"].includes(message.type())) this.complaints.push(message.text());
    });
    page.on("request", (request) => {
      const own = /^(blob:|data:)|\/nonet\.html(#|$)/.test(request.url());
      if (!own) this.complaints.push(`a request for ${request.url()}`);
    });
  }

  /** `first` runs in the tab ahead of the page's own script. */
  static async open(context, { puzzle, url = address, screen = DESKTOP, theme, first } = {}) {
    const visit = new Visit(await context.newPage());
    await visit.page.setViewport(screen);
    if (theme) await visit.setTheme(theme);
    if (first) await visit.page.evaluateOnNewDocument(first);
    await visit.page.goto(puzzle ? `${url}#p=${puzzle}` : url);
    await visit.settle();
    return visit;
  }

  setTheme(value) {
    return this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  }

  until(condition, ...values) {
    return this.page.waitForFunction(condition, { polling: "mutation" }, ...values);
  }

  /** Waits until the library has answered, unless a run is playing. */
  settle() {
    return this.until(() => {
      const card = (id) => document.getElementById(id);
      const idle = (id) => card(id).ariaBusy === "false" && !card(id).querySelector(".busy");
      return idle("status") && (idle("event") || card("run").ariaLabel === "Pause");
    });
  }

  untilText(selector, pattern) {
    const matches = (at, source) => new RegExp(source).test(document.querySelector(at).textContent);
    return this.until(matches, selector, pattern.source);
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async click(...selectors) {
    for (const selector of selectors) {
      await this.page.click(selector);
      await this.settle();
    }
  }

  /** Presses the button with these words in the panel or a dialog. */
  choose(label) {
    return this.click(`::-p-xpath(//button[contains(., "${label}")])`);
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
    await this.page.focus(cellSelector(cell));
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
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  async centre(selector) {
    const { x, y, width, height } = await this.box(selector);
    return [x + width / 2, y + height / 2];
  }

  cellCentre(cell) {
    return this.centre(cellSelector(cell));
  }

  /** Digit 0 is erase. */
  ringCentre(digit) {
    return this.centre(`#ring [data-digit="${digit}"]`);
  }

  isShown(selector) {
    return this.page.$eval(selector, (element) => element.checkVisibility());
  }

  text(selector = "#status") {
    const words = ({ childNodes }) => [...childNodes].map((node) => node.textContent).join(" ");
    return this.page.$eval(selector, words);
  }

  /** What each cell holds, such as "given 5" or "empty, marks 1 2". */
  cells() {
    return this.page.$$eval("[role=gridcell]", (all) =>
      all.map((at) => at.ariaLabel.split(": ")[1]),
    );
  }

  async cell(name) {
    return (await this.cells())[cellNumber(name)];
  }

  /** The names of the cells whose description has these words. */
  async cellsWith(words) {
    const name = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
    return (await this.cells()).flatMap((text, cell) => (text.includes(words) ? [name(cell)] : []));
  }

  async board() {
    return (await this.cells()).map((text) => /^\S+ (\d)/.exec(text)?.[1] ?? ".").join("");
  }

  async counters() {
    const figures = await this.page.$$eval("#counters dd", (all) =>
      all.map((at) => at.textContent),
    );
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

  async assertAccessible() {
    await this.painted();
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axeSource);
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    assert.deepEqual(found, []);
  }
}

/** Runs `define`'s tests in one Chromium. Each gets a tab with empty storage, opened as its options
 * say, and fails on any complaint from the browser. */
export function inChromium(name, define) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launchChromium();
    });
    after(() => browser?.close());
    define((title, options, body) => {
      it(title, async () => {
        const context = await browser.createBrowserContext();
        try {
          const visit = await Visit.open(context, options);
          await body(visit, context);
          assert.deepEqual(visit.complaints, []);
        } finally {
          await context.close();
        }
      });
    });
  });
}
