import { test } from "node:test";
import { launchFirefox } from "./browser.mjs";
import { journey } from "./journey.mjs";
import { followLauncher } from "./launcher.mjs";

test("Firefox, from a file", async (context) => {
  const browser = await launchFirefox();
  await journey(context, browser);
  await context.test("the launcher of nonet web leads to the page", () => followLauncher(browser));
});
