import { test } from "node:test";
import { journey } from "./journey.mjs";
import { launchWebKit } from "./webkit.mjs";

test("WebKit, from a file", async (context) => journey(context, await launchWebKit()));
