// Follows what other tabs save, and says when something could not be saved or read.

import { isTrivial } from "../store/games";
import { loadOptions } from "../store/options";
import { dropNote, note } from "../ui/notes";
import { onRefresh, refresh } from "../ui/refresh";
import { game, storage, store } from "./game";

const REFUSALS = {
  full: "The browser’s storage is full, so this game is not saved. Delete earlier games under New puzzle.",
  forbidden: "This browser is not letting Nonet save, so the game ends with this tab.",
};

function showTrouble(): void {
  if (storage.refusal) note("storage", REFUSALS[storage.refusal]);
  else dropNote("storage");
  if (!store.isDeleted(game.record)) dropNote("deleted");
  if (storage.foundDamaged) {
    note("damage", "A saved game was damaged and could not be opened. A copy has been set aside.");
  }
  if (storage.foundNewer) {
    note("newer", "A later version of Nonet saved a game here. It is left as it is.");
  }
}

function follow(): void {
  loadOptions(storage);
  game.follow();
  if (!storage.refusal && store.isDeleted(game.record) && !isTrivial(game.record, [game.record])) {
    const act = (): void => game.open(game.record);
    note("deleted", "This game was deleted in another tab.", { label: "Keep it", act });
  }
  refresh();
}

export function startSaving(): void {
  loadOptions(storage);
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow);
  onRefresh(showTrouble);
}
