// The site of `nonet web --site`, on a server of this test's own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { nonet, scratch } from "../support/nonet.mjs";
import { launchChromium, PHONE, Visit } from "./browser.mjs";
import { CLASSIC, changed } from "./puzzles.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Serves a new site from a path with a space in it, and opens it once it can work offline. */
async function installed(context) {
  const root = scratch();
  const folder = join(root, "my games/sudoku");
  assert.equal(nonet(["web", "--site", folder]).status, 0);
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
    if (!existsSync(join(root, path))) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(path)] ?? "application/json" };
    return response.writeHead(200, headers).end(readFileSync(join(root, path)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  const browser = await launchChromium();
  context.after(() => browser.close().then(stopServer));
  const url = `http://127.0.0.1:${server.address().port}/my%20games/sudoku/`;
  const visit = await Visit.open(browser, { url, puzzle: CLASSIC, screen: PHONE });
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, url, visit, stopServer };
}

test("it installs, plays on with no server, and takes a shared screenshot", async (context) => {
  const { url, visit, stopServer } = await installed(context);
  const session = await visit.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await visit.write("r1c3", "4");
  stopServer();
  for (const address of [`${url}index.html?from=home`, url]) {
    await visit.load({ url: address });
    await visit.untilBoard(changed(CLASSIC, { r1c3: 4 }));
  }
  await visit.write("r1c4", "6");
  await visit.reload();
  await visit.untilBoard(changed(CLASSIC, { r1c3: 4, r1c4: 6 }));
  assert.deepEqual(
    visit.complaints.filter((text) => !/^a request for|fetch/.test(text)),
    [],
  );

  // The system posts a form like this one, as the manifest asks.
  const picture = join(scratch(), "screenshot.png");
  nonet(["print", CLASSIC, "--dpi", "70", "-o", picture]);
  await visit.page.goto("about:blank");
  await visit.page.setContent(
    `<form method=post enctype=multipart/form-data action="${url}share"><input type=file name=picture>`,
  );
  await (await visit.page.$("input")).uploadFile(picture);
  await Promise.all([visit.page.waitForNavigation(), visit.read("form", (form) => form.submit())]);
  await visit.page.waitForSelector("#camera[open]");
  await visit.untilText("#camera-status", /Read 30 givens/);
});

test("an update in the middle of a game loses nothing, and half of one is not taken", async (context) => {
  const { folder, visit } = await installed(context);
  const edit = (name, from, to) =>
    writeFileSync(
      join(folder, name),
      readFileSync(join(folder, name), "utf8").replaceAll(from, to),
    );
  const shownBuild = () => visit.read("[name=nonet-build]", (meta) => meta.content);
  const update = () =>
    visit.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!/activated|redundant/.test(installing.state)) {
        await new Promise((done) => installing.addEventListener("statechange", done));
      }
      return installing.state;
    });
  const first = await shownBuild();
  await visit.write("r1c3", "4");
  edit("service-worker.js", first, "second-build");
  assert.equal(await update(), "redundant");
  edit("index.html", first, "second-build");
  assert.equal(await update(), "activated");
  await visit.write("r1c4", "6");
  assert.equal(await shownBuild(), first);

  await visit.reload();
  await visit.untilBoard(changed(CLASSIC, { r1c3: 4, r1c4: 6 }));
  assert.equal(await shownBuild(), "second-build");
  assert.equal((await visit.page.evaluate(() => caches.keys())).length, 1);
});

test("the command keeps other files, and another site's page", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "CNAME"), "kept");
  for (const _ of [1, 2]) assert.equal(nonet(["web", "--site", "."], { cwd }).status, 0);
  assert.equal(readdirSync(cwd).length, 6);
  writeFileSync(join(cwd, "index.html"), "My home page");
  const { status, stderr } = nonet(["web", "--site", "."], { cwd });
  assert.ok(status === 2 && /index.html/.test(stderr));
  assert.equal(readFileSync(join(cwd, "index.html"), "utf8"), "My home page");
  assert.equal(nonet(["web", "--site", "a", CLASSIC], { cwd }).status, 2);
  assert.equal(nonet(["web", "--site", "CNAME"], { cwd }).status, 2);
});
