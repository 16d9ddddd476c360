// The list of earlier games in the New puzzle dialog.
import type { Level } from "nonet";
import { countFilled } from "../base/grid";
import { options } from "../game/options";
import { emptyCellCount, isBlank, libraryPuzzle, samePuzzle } from "../game/position";
import type { GameRecord } from "../game/record";
import { switchTo } from "../open/navigation";
import { Engine } from "../state/engine";
import { game, store } from "../state/game";
import { isSolved } from "../store/games";
import { closeDialogs } from "../ui/dialog";
import { button, byId, icon, make } from "../ui/dom";
import { LEVEL_WORDS } from "../ui/levels";
import { refresh } from "../ui/refresh";
import { formatNumber, formatTime, plural } from "../ui/words";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Hundreds of rows would make the dialog slow for somebody who only wants a new puzzle. */
const ROWS_AT_FIRST = 20;

const rater = new Engine();

function titleOf({ position, source }: GameRecord): string {
  return source ? `${position.title}, no. ${source.index + 1}` : position.title;
}

function progressOf(record: GameRecord): string {
  const { position } = record;
  if (isBlank(position)) return record.future.length > 0 ? "empty, with moves to redo" : "emptied";
  if (position.entering) return plural(countFilled(position.givens), "given");
  const left = emptyCellCount(position);
  if (left > 0) return `${plural(left, "cell")} to go`;
  return isSolved(record) ? "solved" : "full, with a mistake";
}

/** A game that was left before it was rated, or came from version 1, is rated now and for good. */
async function rate({ id, position }: GameRecord): Promise<Level | undefined> {
  const level = await rater.ask("quickLevel", libraryPuzzle(position));
  const stored = store.game(id);
  if (level && stored && samePuzzle(stored.position, position)) store.save({ ...stored, level });
  return level;
}

function details(record: GameRecord): HTMLElement {
  const element = make("small");
  const show = (level?: Level): void => {
    const parts = [
      level && LEVEL_WORDS[level].name,
      progressOf(record),
      options.showTimer && record.seconds > 0 && formatTime(record.seconds),
      DATE.format(record.played),
    ];
    element.textContent = parts.filter(Boolean).join(" · ");
  };
  show(record.level);
  if (!record.level && !record.position.copying) rate(record).then(show);
  return element;
}

/** A deleted game keeps its row until the dialog is closed, and can be put back from there. */
function row(listed: GameRecord): HTMLElement {
  let record = listed;
  const title = titleOf(record);
  const resume = (): void => {
    closeDialogs();
    switchTo(store.game(record.id) ?? record);
  };
  const open = button({}, resume, make("span", {}, title), details(record));
  const erase = (): void => {
    record = store.game(record.id) ?? record;
    store.delete(record.id);
    show(true);
    back.focus();
  };
  const restore = (): void => {
    store.save(store.game(record.id) ?? record);
    show(false);
    open.focus();
  };
  const label = `Delete ${title}`;
  const bin = button({ class: "plain", "aria-label": label, title: label }, erase, icon("clear"));
  const back = button({ class: "link" }, restore, "Put it back");
  const element = make("div", { class: "game" }, open, bin);
  function show(isDeleted: boolean): void {
    element.replaceChildren(
      ...(isDeleted ? [back, make("span", {}, `${title} is deleted.`)] : [open, bin]),
    );
    refresh();
  }
  return element;
}

/** The rating must not hold up the puzzle that has been asked for. */
export const stopRatingEarlierGames = (): void => rater.cancel();

export function showEarlierGames(): void {
  stopRatingEarlierGames();
  const games = store.listed().filter(({ id }) => id !== game.record.id);
  const unfinishedFirst = [...games.filter((other) => !isSolved(other)), ...games.filter(isSolved)];
  const showRest = (): void => {
    const rest = unfinishedFirst.slice(ROWS_AT_FIRST).map(row);
    more.replaceWith(...rest);
    rest[0].querySelector("button")?.focus();
  };
  const more = button({ class: "link" }, showRest, `Show all ${formatNumber(games.length)}`);
  const first = unfinishedFirst.slice(0, ROWS_AT_FIRST).map(row);
  byId("earlier").replaceChildren(...first, games.length > ROWS_AT_FIRST ? more : "");
  byId("earlier-games").hidden = games.length === 0;
}
