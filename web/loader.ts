// The one script that is not packed. It brings in the styles, the body and main.ts, which the page's
// policy knows by their hashes.
import { handedOver, unpack } from "./base/packed";

function fail(): void {
  document.body.textContent =
    "Nonet cannot start: its file is damaged, or the browser is from before mid-2023.";
}

/** A browser's Save Page keeps the document as it stands, so whatever an earlier run made is replaced. */
async function runMain(): Promise<void> {
  const texts = Promise.all(
    (["style", "markup", "main"] as const).map((name) => unpack(name).text()),
  );
  handedOver.nonetLibrary = unpack("library").arrayBuffer().then(WebAssembly.compile);
  const [style, markup, main] = await texts;
  const sheet = document.head.querySelector("style") ?? document.createElement("style");
  document.head.append(Object.assign(sheet, { textContent: style }));
  document.body = Object.assign(document.createElement("body"), {
    className: "opening",
    innerHTML: markup,
  });
  const script = Object.assign(document.createElement("script"), { textContent: main });
  document.body.appendChild(script).remove();
  await handedOver.nonetLibrary;
}

addEventListener("DOMContentLoaded", () => runMain().catch(fail));
