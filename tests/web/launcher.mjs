// What `nonet web` hands to the browser, in real browsers. A stand-in takes the place of the page.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { program, scratch } from "../support/nonet.mjs";
import { easy } from "../support/samples.mjs";
import { eventually, must } from "../support/shell.mjs";

/** The browser goes on to the page, or to its copy when it cannot read that. */
export async function followLauncher(browser) {
  const cwd = scratch();
  copyFileSync(program, join(cwd, "nonet"));
  writeFileSync(join(cwd, "nonet.html"), "<!doctype html><title>Arrived</title>");
  must("./nonet", ["web", easy], { cwd, env: { HOME: cwd, BROWSER: "echo %s > link" } });
  const launcher = await eventually(
    () => readFileSync(join(cwd, "link"), "utf8").trim(),
    () => "no link",
  );

  async function assertLeadsTo(path) {
    const tab = await browser.newPage();
    // Firefox calls a load aborted when the launcher moves on before it ends.
    await tab.goto(launcher).catch((error) => assert.match(error.message, /NS_BINDING_ABORTED/));
    await tab.waitForFunction(() => document.title === "Arrived");
    const address = await tab.evaluate(() => location.href);
    assert.equal(address, `${pathToFileURL(join(cwd, path))}#p=${easy}`);
  }
  await assertLeadsTo("nonet.html");
  rmSync(join(cwd, "nonet.html"));
  await assertLeadsTo("nonet-web/nonet-copy.html");
}
