// The one script that is not packed. It starts main.ts, which the page's policy knows by its hash.

import { unpack } from "./base/packed";

async function runMain(): Promise<void> {
  const script = document.createElement("script");
  script.textContent = await unpack("main").text();
  document.body.append(script);
}

runMain().catch(() => {
  document.getElementById("status")?.append("Nonet needs a browser from mid-2023 or later.");
});
