// The one script that is not packed. It brings in the styles, the dialogs and main.ts, which the page's policy
// knows by their hashes.
import { handedOver, unpack } from "./base/packed";

async function runMain(): Promise<void> {
  const texts = Promise.all(
    (["style", "markup", "main"] as const).map((name) => unpack(name).text()),
  );
  handedOver.nonetLibrary = unpack("library").arrayBuffer().then(WebAssembly.compile);
  const [style, markup, main] = await texts;
  document
    .querySelector("style")
    ?.replaceWith(Object.assign(document.createElement("style"), { textContent: style }));
  document.body.insertAdjacentHTML("beforeend", markup);
  document.body.append(Object.assign(document.createElement("script"), { textContent: main }));
}

runMain().catch(() => {
  document.getElementById("status")?.append("Nonet needs a browser from mid-2023 or later.");
});
