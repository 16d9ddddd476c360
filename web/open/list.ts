// Previous, Next and a jump, for a game that came from a file of several puzzles.
import { game, store } from "../state/game";
import { byId, onClick, setAvailable, setText } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { formatNumber } from "../ui/words";
import { openFromList } from "./open";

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

function jump(): void {
  const { source } = game.record;
  const total = currentList()?.entries.length ?? 0;
  const number = Number(field.value.replaceAll(",", ""));
  const isInList = Number.isInteger(number) && number >= 1 && number <= total;
  field.setCustomValidity(isInList ? "" : `Choose a puzzle from 1 to ${formatNumber(total)}.`);
  if (source && field.reportValidity()) openFromList({ ...source, index: number - 1 });
}

function show(): void {
  const list = currentList();
  byId("list").hidden = !list;
  if (!list) return;
  if (document.activeElement !== field) field.value = `${(game.record.source?.index ?? 0) + 1}`;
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
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("blur", show);
  onRefresh(show);
}
