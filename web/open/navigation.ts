// Going from game to game. Each entry of the browser's history names its game, so Back and a reload
// return to it.

import { parseDigits } from "../base/grid";
import {
  begin,
  EXAMPLE_TITLE,
  hasProgress,
  isBlank,
  type Position,
  samePuzzle,
} from "../game/position";
import { type GameRecord, isTouched, newGame, type Origin, type Source } from "../game/record";
import { game, storage, store } from "../state/game";
import { isSolved } from "../store/games";
import { writeEntry } from "../ui/history";
import { dropNote, note } from "../ui/notes";

/** A medium puzzle from Nonet's generator. */
const EXAMPLE = "..4..92....28.7956...2..........35.163.9.8.244.51..........4...7583.24....67..8..";

export interface Opening {
  /** The fragment of the link that is opened, for which the browser has already made an entry. */
  link?: string;
  source?: Source;
  /** By default a puzzle is the player's own, and a position is somebody else's. */
  origin?: Origin;
}

/** Whether the address has a fragment that has not been opened. */
export const hasNewLink = (): boolean => location.hash !== (history.state?.link ?? "");

function offerWayBack(before: GameRecord): void {
  const wasWorked = isTouched(before) || hasProgress(before.position) || isBlank(game.position);
  if (!wasWorked || isSolved(before) || !store.listed().some(({ id }) => id === before.id)) return;
  const act = (): void => switchTo(store.game(before.id) ?? before);
  const fate = storage.refusal ? "lasts as long as this tab" : "is kept";
  note("earlier", `Your earlier game ${fate}.`, { label: "Go back", act });
}

export function switchTo(record: GameRecord, { link, source = record.source }: Opening = {}): void {
  const before = game.record;
  const staysInList = source !== undefined && source.list === before.source?.list;
  const isOther = record.id !== before.id;
  game.open({ ...record, source });
  writeEntry(isOther && !link && !staysInList, { game: game.record.id, link: link ?? "" });
  store.tidy();
  if (isOther && !staysInList) offerWayBack(before);
}

/** Opens a position as a new game or, if the player has begun it, goes on from where it was left. */
export function openPosition(position: Position, opening: Opening = {}): void {
  const begun = isBlank(position) ? undefined : store.begun(position);
  const { origin = hasProgress(position) ? "shared" : "own" } = opening;
  switchTo(begun ?? newGame(position, origin), opening);
  if (begun && hasProgress(begun.position) && (isTouched(begun) || !hasProgress(position))) {
    const act = (): void => switchTo(newGame(position, origin), { source: opening.source });
    note("begun", "You had begun this puzzle.", { label: "Start again", act });
  }
}

/** Shows the game of the history's entry. `otherwise` is for a page that has just loaded. */
export function showEntry(otherwise?: GameRecord): void {
  const named = store.game(history.state?.game);
  const record = named ?? otherwise ?? game.record;
  // A game that Back returns to is the latest played, which the next visit opens.
  if (record.id !== game.record.id) game[otherwise ? "show" : "open"](record);
  if (!named) writeEntry(false, { game: game.record.id, link: "" }, location.hash);
}

export function startGames(): void {
  const example = begin({ givens: parseDigits(EXAMPLE) }, EXAMPLE_TITLE);
  const migrated = store.migrate();
  if (migrated) history.replaceState(null, "");
  showEntry(migrated ?? store.all()[0] ?? { ...newGame(example), id: "example" });
  game.onChange((before, switched) => {
    if (!switched && before === game.position) return;
    dropNote("earlier");
    dropNote("begun");
    // The address must not show a link to a puzzle that has since been changed.
    const isStale = !switched && !samePuzzle(before, game.position) && history.state?.link;
    if (isStale) writeEntry(false, { game: game.record.id, link: "" });
  });
}
