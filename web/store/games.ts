// Every game and list in the storage, each under a key of its own.

import { survey } from "nonet";
import { countFilled } from "../base/grid";
import { firstPosition } from "../game/history";
import {
  differences,
  EXAMPLE_TITLE,
  emptyCellCount,
  hasProgress,
  isBlank,
  libraryPosition,
  type Position,
  samePuzzle,
} from "../game/position";
import { type GameRecord, isTouched, randomName, type Source } from "../game/record";
import { type PuzzleList, readGame, readList, writeGame, writeList } from "./format";
import { migrate } from "./migration";
import { saveOptions } from "./options";
import type { SafeStorage } from "./storage";

const GAMES = "nonet.game.";
const LISTS = "nonet.list.";
const VERSION_1 = "nonet";

/** Of solved games, and of those that hold nothing of the player's, so many each are kept. */
const MOST_SPARE = 20;

/** With so many of the player's digits, a practice has become a game. */
const PLAYED_ON = 3;

/** Every game is asked whenever one opens, so the library hears only of full boards. */
export function isSolved({ position }: GameRecord): boolean {
  const isFull = !position.entering && emptyCellCount(position) === 0;
  return isFull && survey(libraryPosition(position)).finished;
}

/** An empty board with nothing to undo or redo, the example, a practice, or a puzzle that was passed in a list. */
export function isTrivial(game: GameRecord, all: GameRecord[]): boolean {
  const { position, source } = game;
  if (isBlank(position)) return !isTouched(game);
  if (game.origin === "practice") return countFilled(position.player) < PLAYED_ON;
  if (isTouched(game)) return false;
  if (source) return all.find((other) => other.source?.list === source.list) !== game;
  return position.title === EXAMPLE_TITLE && !hasProgress(position);
}

export class GameStore {
  constructor(readonly storage: SafeStorage) {}

  game(id: string): GameRecord | null {
    return this.storage.read(GAMES + id, (fields) => readGame(fields, id));
  }

  /** The latest played first. */
  all(): GameRecord[] {
    const games = this.storage
      .keys(GAMES)
      .flatMap((key) => this.game(key.slice(GAMES.length)) ?? []);
    return games.sort((one, other) => other.played - one.played);
  }

  /** Those that the player may want again. */
  listed(): GameRecord[] {
    const all = this.all();
    return all.filter((game) => !isTrivial(game, all));
  }

  /** The unfinished game in which a position goes on, or the player's own in which a puzzle does. */
  begun(opened: Position): GameRecord | undefined {
    const isOpened = (position: Position): boolean => differences(position, opened).length === 0;
    const games = this.all().filter((game) => samePuzzle(game.position, opened) && !isSolved(game));
    const own = games.filter(({ origin }) => origin === "own");
    if (!hasProgress(opened)) return own.find(isTouched) ?? own[0];
    return games.find((game) => isOpened(game.position) || isOpened(firstPosition(game)));
  }

  from({ list, index }: Source): GameRecord | undefined {
    return this.all().find(({ source }) => source?.list === list && source.index === index);
  }

  /** False when the game's key holds something that must be left alone. */
  mayWrite(id: string): boolean {
    return this.storage.mayWrite(GAMES + id, (fields) => readGame(fields, id));
  }

  /** Whether a game that was saved has gone. */
  isDeleted({ id, revisions }: GameRecord): boolean {
    return revisions.length > 0 && this.storage.text(GAMES + id) === null;
  }

  save(game: GameRecord): boolean {
    return this.storage.write(GAMES + game.id, writeGame(game), game);
  }

  delete(id: string): void {
    this.storage.remove(GAMES + id);
  }

  list(id: string): PuzzleList | null {
    return this.storage.read(LISTS + id, readList);
  }

  /** Gives its id, which is the same when a file is opened again. */
  saveList(list: PuzzleList): string {
    const text = writeList(list);
    const key = this.storage.keys(LISTS).find((old) => this.storage.text(old) === text);
    if (key) return key.slice(LISTS.length);
    const id = randomName();
    this.storage.write(LISTS + id, text, list);
    return id;
  }

  /** Makes room, but never at the cost of an unfinished game. */
  tidy(): void {
    const all = this.all();
    const trivial = all.filter((game) => isTrivial(game, all));
    for (const spare of [trivial, all.filter(isSolved)]) {
      for (const { id } of spare.slice(MOST_SPARE)) this.delete(id);
    }
    // A game that this version cannot read may need any of them.
    if (this.storage.foundNewer) return;
    const needed = this.listed().map(({ source }) => LISTS + source?.list);
    for (const key of this.storage.keys(LISTS)) if (!needed.includes(key)) this.storage.remove(key);
  }

  /** Takes over a save of version 1, and gives the game that it had in play. */
  migrate(): GameRecord | undefined {
    const old = this.storage.read(VERSION_1, (fields) => migrate(fields, Date.now()));
    if (!old) return undefined;
    // A save that could not be removed comes again, and its games may have gone on since.
    const name = checksum(this.storage.text(VERSION_1) ?? "");
    const games = old.games.map((game, index) => {
      const id = `${name}-${index}`;
      return this.game(id) ?? { ...game, id };
    });
    saveOptions(this.storage, old.options);
    const saved = games.map((game) => this.save(game));
    if (saved.every(Boolean)) this.storage.remove(VERSION_1);
    return games[0];
  }
}

function checksum(text: string): string {
  const sum = [...text].reduce((hash, next) => Math.imul(hash, 31) + next.charCodeAt(0), 0);
  return (sum >>> 0).toString(36);
}
