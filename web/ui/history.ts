// The browser's history. Each entry names a game, and an open dialog has an entry above that, so
// that Back closes it.
import { refresh } from "./refresh";

export interface Entry {
  game: string;
  /** The fragment that the game came from, so that it is not opened again. */
  link: string;
}

/** Safari throws at the hundredth call in half a minute. Past this many, they are spaced out. */
const MOST_CALLS = 60;
const WINDOW_MILLISECONDS = 30_000;
const SPACING_MILLISECONDS = 1000;

let writes: { isNew: boolean; entry: Entry; fragment: string }[] = [];
let calls: number[] = [];
let timer = 0;
/** The page itself is going back from a dialog's entry. */
let isLeaving = false;

const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");

/** The entry does not yet say what the page shows. */
export const isHistoryBusy = (): boolean => isLeaving;

function mayCall(): boolean {
  const now = Date.now();
  calls = calls.filter((at) => now - at < WINDOW_MILLISECONDS);
  const wait = calls.length < MOST_CALLS ? 0 : calls[calls.length - 1] + SPACING_MILLISECONDS - now;
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(syncHistory, wait);
  else calls.push(now);
  return wait <= 0;
}

/** Brings the history into line with the page. */
function syncHistory(): void {
  if (isLeaving) return;
  if (history.state?.dialog) {
    isLeaving = !openDialog();
    if (isLeaving) history.back();
    refresh();
    return;
  }
  while (writes.length > 0) {
    if (!mayCall()) return;
    const { isNew, entry, fragment } = writes.splice(0, 1)[0];
    history[isNew ? "pushState" : "replaceState"](
      entry,
      "",
      location.href.split("#")[0] + fragment,
    );
  }
  if (openDialog() && mayCall()) history.pushState({ ...history.state, dialog: true }, "");
}

/** Adds an entry, or changes the present one. */
export function writeEntry(isNew: boolean, entry: Entry, fragment = entry.link): void {
  const replaced = isNew ? undefined : writes.pop();
  writes.push({ isNew: isNew || Boolean(replaced?.isNew), entry, fragment });
  syncHistory();
}

/** `arrive` hears Back, Forward, and a link that is followed in this tab. */
export function startHistory(arrive: () => void): void {
  // After a reload the dialog is gone.
  if (history.state?.dialog) history.replaceState({ ...history.state, dialog: false }, "");
  // A dialog's "close" event comes a frame late, when the player may have pressed Back already.
  new MutationObserver(syncHistory).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
  addEventListener("popstate", () => {
    if (!isLeaving) {
      const dialog = openDialog();
      dialog?.close();
      if (!dialog) writes = [];
      if (writes.length === 0) arrive();
    }
    isLeaving = false;
    syncHistory();
    refresh();
  });
}
