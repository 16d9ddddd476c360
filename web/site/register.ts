// The one script that the site adds to the page. Without HTTPS there are no service workers.
import { takeShared } from "./shared";

async function keepUpToDate(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js", {
    updateViaCache: "none",
  });
  // An installed app is seldom loaded again, which is when the browser would look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

if (navigator.serviceWorker && location.protocol !== "file:") {
  keepUpToDate().catch(() => {});
  // camera/start.ts opens it.
  Object.assign(globalThis, { nonetShared: takeShared().catch(() => undefined) });
}
