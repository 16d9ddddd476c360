// The page as a file: served, saved, mailed and damaged.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, scratch } from "../support/nonet.mjs";
import { inChromium, pageFile, Visit } from "./browser.mjs";
import { bundled } from "./library.mjs";
import { CLASSIC, randomNumbers, SOLUTION } from "./puzzles.mjs";

const puzzle = CLASSIC;
const html = readFileSync(pageFile, "latin1");

function addressOf(text) {
  const path = join(scratch(), "nonet.html");
  writeFileSync(path, text);
  return pathToFileURL(path).href;
}

test("bytes of any length are packed and unpacked", async () => {
  const { decode } = await bundled("base/packed");
  const random = randomNumbers(1);
  for (const length of [...Array(14).keys(), 5000]) {
    const input = Uint8Array.from({ length }, () => random(256));
    const text = execFileSync(join(build, "parts/web/page_encode"), { input, encoding: "latin1" });
    assert.deepEqual(decode(text), input);
  }
});

inChromium("the file", (test) => {
  test("it is one small file that works from a host, then offline", {}, async (_, browser) => {
    assert.ok(html.length < 600_000, `${html.length} bytes`);
    assert.doesNotMatch(
      readFileSync(join(build, "parts/web/page.css"), "utf8"),
      /:has\(/,
      "Firefox of 2023 lacks it",
    );
    const policy = /Content-Security-Policy" content="([^"]*)/.exec(html)[1];
    assert.match(policy, /^default-src 'none'/);
    assert.doesNotMatch(policy, /'unsafe-|https?:|\*/);

    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(html);
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const url = `http://127.0.0.1:${server.address().port}/nonet.html`;
    const visit = await Visit.open(browser, { url, puzzle });
    server.close();
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
    assert.deepEqual([asked, visit.complaints], [["/nonet.html"], []]);
  });

  test("it is plain text, which may be wrapped again and get other line ends", {
    url: addressOf(html.replace(/^[^<\s]{990}$/gm, (line) => line.replace(/.{70}/g, " $& \r\n"))),
    puzzle,
  }, async (visit) => {
    assert.doesNotMatch(html, /[^\n -~]/);
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
  });

  test("a copy that the browser saves in use starts afresh", { puzzle }, async (visit) => {
    const ids = () => visit.page.$$eval("[id]", (all) => all.map(({ id }) => id));
    const before = await ids();
    await visit.click("#new");
    await visit.load({ url: addressOf(await visit.page.content()), puzzle });
    assert.deepEqual(await ids(), before);
    await visit.click("#solve");
    assert.equal(await visit.board(), SOLUTION);
    // The policy refuses the style attributes that were saved.
    visit.complaints = visit.complaints.filter((text) => !text.includes("inline style"));
  });

  test("one that is cut short or changed says so", {}, async (visit) => {
    const cuts = [10_000, html.length - 10_000];
    for (const text of [
      ...cuts.map((end) => html.slice(0, end)),
      html.slice(0, cuts[1]) + html.slice(cuts[1] + 2),
    ]) {
      await visit.page.goto(addressOf(text));
      await visit.untilText("body", /its file is damaged/);
    }
    visit.complaints.length = 0;
  });
});
