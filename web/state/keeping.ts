// A browser may delete a site's storage. This asks it not to, and saves the games to a file.
import { isTouched } from "../game/record";
import { type Merged, mergeArchive, writeArchive } from "../store/archive";
import { VERSION } from "../store/format";
import { make } from "../ui/dom";
import { dropNote, note } from "../ui/notes";
import { refresh } from "../ui/refresh";
import { showTab } from "../ui/tabs";
import { plural } from "../ui/words";
import { showFeedback } from "./feedback";
import { game, storage, store } from "./game";
import { saveTime } from "./timer";

/** The player has been told once that the browser may delete the games. */
const WARNED = "nonet.warned";
const MOVES_WITH_WARNING = 5;
const MOST_MEGABYTES = 64;

export const isKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

export function saveGames(): void {
  saveTime();
  const href = URL.createObjectURL(new Blob([writeArchive(store)], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv"); // as 2025-12-31
  make("a", { href, download: `nonet-games-${day}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function describe({ added, advanced, known, unreadable, unsaved }: Merged): string[] {
  const lines: [number, string][] = [
    [added, "added, under New puzzle"],
    [advanced, "brought up to date"],
    [known, "here already"],
    [unreadable, "left out, as damaged or of a later version"],
    [unsaved, "not saved, as the browser refused"],
  ];
  return lines.flatMap(([count, fate]) => (count ? [`${plural(count, "game")} ${fate}.`] : []));
}

export async function mergeGames(file: Blob): Promise<void> {
  try {
    if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
    showTab("play");
    const merged = mergeArchive(store, await file.text());
    game.follow();
    const lines = describe(merged);
    const isWhole = merged.unreadable + merged.unsaved === 0;
    const headline = !isWhole
      ? "Not all the games are in"
      : lines.length
        ? "The file’s games are in"
        : "The file has no games";
    showFeedback({ message: { tone: isWhole ? "good" : "warning", headline, lines } });
    if (lines.length > 0) askToKeep();
  } catch (error) {
    const lines = [(error as Error).message, "Your games are as they were."];
    showFeedback({
      message: { tone: "bad", headline: "That file of games cannot be opened", lines },
    });
  }
}

let hasAsked = false;
let movesLeft = 0;

/** Firefox asks the player, so this waits until there is something to lose. */
async function askToKeep(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  const agrees = await navigator.storage?.persist?.().catch(() => false);
  if (agrees || storage.refusal || storage.text(WARNED)) return;
  storage.write(WARNED, JSON.stringify({ version: VERSION }));
  movesLeft = MOVES_WITH_WARNING;
  note("keeping", "This browser may delete your games.", {
    label: "Save to a file",
    act: saveGames,
  });
  refresh();
}

export function startKeeping(): void {
  game.onChange((before) => {
    if (before === game.position) return;
    if (--movesLeft === 0) dropNote("keeping");
    if (isTouched(game.record)) askToKeep();
  });
}
