// A game as it is kept: its history, and what tells it from the others.
import type { Level } from "nonet";
import type { History } from "./history";
import type { Position } from "./position";

/** A place in a file's list of puzzles, from 0. */
export interface Source {
  readonly list: string;
  readonly index: number;
}

/** Whose game it is: one that is "shared" began as somebody's position. */
export const ORIGINS = ["own", "shared", "practice"] as const;

export type Origin = (typeof ORIGINS)[number];

export interface GameRecord extends History {
  readonly origin: Origin;
  /** How long it has been played. */
  readonly seconds: number;
  readonly id: string;
  /** When it was last opened or moved in, as `Date.now` counts. */
  readonly played: number;
  readonly level?: Level;
  readonly source?: Source;
  /** A name for each of the latest saves, the newest last. Tabs find their common ground by them. */
  readonly revisions: readonly string[];
}

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newGame(position: Position, origin: Origin = "own"): GameRecord {
  return {
    id: randomName(),
    origin,
    seconds: 0,
    played: 0,
    revisions: [],
    position,
    past: [],
    future: [],
  };
}

export const isTouched = ({ past, future }: History): boolean => past.length + future.length > 0;
