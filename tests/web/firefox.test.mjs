import { test } from "node:test";
import { launchFirefox } from "./browser.mjs";
import { journey } from "./journey.mjs";

test("Firefox, from a file", async (context) => journey(context, await launchFirefox()));
