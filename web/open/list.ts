// Previous, Next and a jump, for a game that came from a file of several puzzles.
import { game, store } from "../state/game";
import { byId, onClick, setAvailable, setText } from "../ui/dom";
import { onRefresh, refresh } from "../ui/refresh";
import { formatNumber } from "../ui/words";
import { openFromList } from "./open";

const LONGEST_WAIT = 5000;

const field = byId<HTMLInputElement>("list-number");

function currentList(): ReturnType<typeof store.list> {
  const { source } = game.record;
  return source ? store.list(source.list) : null;
}

/** The nearest record in that direction that could be read. */
function neighbour(direction: 1 | -1): number | null {
  const entries = currentList()?.entries ?? [];
  let index = (game.record.source?.index ?? 0) + direction;
  while (entries[index] && "error" in entries[index]) index += direction;
  return entries[index] ? index : null;
}

function go(index: number | null): void {
  const { source } = game.record;
  if (source && index !== null)
    openFromList({ ...source, index }, source.index + Math.sign(index - source.index));
}

/** The puzzle whose number was typed, while it is on its way. */
let jumping: Promise<void> | null = null;

const shownNumber = (): string => `${(game.record.source?.index ?? 0) + 1}`;

function jump(): void {
  const { source } = game.record;
  const total = currentList()?.entries.length ?? 0;
  const number = Number(field.value.replaceAll(",", ""));
  const isInList = Number.isInteger(number) && number >= 1 && number <= total;
  field.setCustomValidity(isInList ? "" : `Choose a puzzle from 1 to ${formatNumber(total)}.`);
  if (!source || jumping || !field.reportValidity()) return;
  const mine = openFromList({ ...source, index: number - 1 });
  jumping = mine;
  // An opening that is cancelled never settles.
  Promise.race([mine, new Promise((done) => setTimeout(done, LONGEST_WAIT))]).then(() => {
    jumping = null;
    refresh();
  });
}

/** A press that ends the typing of a number is meant for that puzzle, so it waits for it. */
function holdPress(event: MouseEvent): void {
  const pressed = (event.target as Element).closest<HTMLElement>(".buttons button");
  if (!jumping || !pressed) return;
  event.stopPropagation();
  const wanted = Number(field.value.replaceAll(",", "")) - 1;
  jumping.then(() => setTimeout(() => game.record.source?.index === wanted && pressed.click()));
}

function show(): void {
  const list = currentList();
  byId("list").hidden = !list;
  if (!list) return;
  if (document.activeElement !== field && !jumping) field.value = shownNumber();
  const isTyped = field.value !== shownNumber();
  byId("next").hidden = isTyped;
  byId("list-go").hidden = !isTyped;
  setText(
    byId("list-total"),
    `of ${list.whole ? "" : "the first "}${formatNumber(list.entries.length)}`,
  );
  setAvailable("previous", neighbour(-1) !== null);
  setAvailable("next", neighbour(1) !== null);
}

export function startList(): void {
  onClick("previous", () => go(neighbour(-1)));
  onClick("next", () => go(neighbour(1)));
  field.addEventListener("change", jump);
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => {
    field.setCustomValidity("");
    show();
  });
  // The field keeps the focus, or Go would turn into Next under the finger.
  byId("list-go").addEventListener("mousedown", (event) => event.preventDefault());
  onClick("list-go", () => field.blur());
  addEventListener("click", holdPress, { capture: true });
  field.addEventListener("blur", show);
  onRefresh(show);
}
