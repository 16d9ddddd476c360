// All the games in one file, and such a file merged into the storage. web/README.md has the format.
import { type History, redo, undo } from "../game/history";
import { type Position, samePosition } from "../game/position";
import { type GameRecord, randomName } from "../game/record";
import { type Json, readGame, readList, writeGame, writeList } from "./format";
import type { GameStore } from "./games";

const VERSION = 1;

/** Whether a text that starts so is such a file, even if it was laid out again. */
export const isArchive = (start: string): boolean => /^\s*\{\s*"nonet"\s*:\s*"games"/.test(start);

export function writeArchive(store: GameStore): string {
  const games: Json = {};
  const lists: Json = {};
  for (const game of store.listed()) {
    games[game.id] = JSON.parse(writeGame(game));
    const id = game.source?.list;
    const list = id && !lists[id] && store.list(id);
    if (list) lists[id] = JSON.parse(writeList(list));
  }
  return JSON.stringify({ nonet: "games", version: VERSION, games, lists });
}

/** How many of a file's games had each fate. */
export interface Merged {
  added: number;
  /** The file had got further in these. */
  advanced: number;
  known: number;
  unreadable: number;
  unsaved: number;
}

/** Every position that Undo and Redo reach, from the first. */
function positionsOf(game: History): Position[] {
  let at = game;
  while (at.past.length > 0) at = undo(at);
  const positions = [at.position];
  while (at.future.length > 0) {
    at = redo(at);
    positions.push(at.position);
  }
  return positions;
}

const startsWith = (line: Position[], start: Position[]): boolean =>
  start.length <= line.length && start.every((position, i) => samePosition(position, line[i]));

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * Nothing is lost: a game takes the place of another only if it holds all of that one's history. One
 * that went two ways is kept twice. Throws an error in words for the player.
 */
export function mergeArchive(store: GameStore, text: string): Merged {
  const { version, games, lists } = attempt(() => JSON.parse(text)) ?? {};
  if (!isArchive(text)) throw new Error("It is not one that “Save all to a file” made.");
  if (version > VERSION) throw new Error("It was made by a later version of Nonet.");
  if (version !== VERSION || !(games instanceof Object))
    throw new Error("It is damaged or cut short.");

  const merged: Merged = { added: 0, advanced: 0, known: 0, unreadable: 0, unsaved: 0 };
  const here = store.all().map((game) => ({ game, line: positionsOf(game) }));

  function save(game: GameRecord, fate: "added" | "advanced"): void {
    merged[store.save(game) ? fate : "unsaved"]++;
  }

  function take(theirs: GameRecord): void {
    const line = positionsOf(theirs);
    const akin = here.filter(({ game }) => game.origin === theirs.origin);
    const holder = akin.find((ours) => startsWith(ours.line, line));
    // With one history, the two may still stand at different places in it.
    const hasMoved =
      holder?.line.length === line.length &&
      theirs.played > holder.game.played &&
      theirs.past.length !== holder.game.past.length;
    if (holder && !hasMoved) return void merged.known++;

    const list = attempt(() => readList(lists[theirs.source?.list ?? ""]));
    const source = list && theirs.source && { ...theirs.source, list: store.saveList(list) };
    const held = holder ?? akin.find((ours) => startsWith(line, ours.line));
    if (held) {
      const { id, seconds, revisions } = held.game;
      // A tab that is playing it follows, as it does another tab's move.
      const latest = {
        id,
        seconds: Math.max(seconds, theirs.seconds),
        revisions: [...revisions, randomName()],
      };
      Object.assign(held, { game: { ...theirs, ...latest, source }, line });
      save(held.game, "advanced");
    } else {
      const game = { ...theirs, id: randomName(), source };
      here.push({ game, line });
      save(game, "added");
    }
  }

  for (const [id, fields] of Object.entries(games)) {
    const theirs = attempt(() => readGame(fields, id));
    if (theirs) take(theirs);
    else merged.unreadable++;
  }
  return merged;
}
