// The ways to watch a puzzle being solved.

import type { Sign } from "../board/drawing";
import { type Entry, STRUCK, signEntry } from "../board/legend";
import type { Puzzle } from "../game/position";
import { PersonRun } from "./person";
import type { Run } from "./run";
import { SearchRun } from "./search";
import { EVENTS_A_SECOND, READING_PACE, type Scale } from "./speed";

export interface Method {
  headline: string;
  about: string;
  /** Each method keeps a speed of its own, as a notch of its scale. */
  speed: { scale: Scale; notch: number };
  legend: Entry[];
  run(puzzle: Puzzle): Run;
}

const entries = (...signs: Sign[]): Entry[] => signs.map(signEntry);

export const METHODS: Record<string, Method> = {
  backtrack: {
    headline: "Trial and error",
    about: "Tries every digit in each empty cell, column by column, and backs up when it is stuck.",
    speed: { scale: EVENTS_A_SECOND, notch: 5 },
    legend: entries("trying", "placed", "cause", "deadEnd"),
    run: (puzzle: Puzzle): Run => new SearchRun(puzzle, ["backtrack"]),
  },
  propagate: {
    headline: "Force, then guess",
    about: "Fills cells that have one candidate left. Failing that it guesses, and keeps a copy.",
    speed: { scale: EVENTS_A_SECOND, notch: 3 },
    legend: [...entries("trying", "placed", "guess", "deadEnd"), STRUCK],
    run: (puzzle: Puzzle): Run => new SearchRun(puzzle, ["propagate"]),
  },
  compare: {
    headline: "Side by side",
    about: "Backtrack and Propagate search the same puzzle. Each tick gives both one event.",
    speed: { scale: EVENTS_A_SECOND, notch: 10 },
    legend: [...entries("trying", "placed", "cause", "guess", "deadEnd"), STRUCK],
    run: (puzzle: Puzzle): Run => new SearchRun(puzzle, ["backtrack", "propagate"]),
  },
  person: {
    headline: "Reason, never guess",
    about: "Takes the steps that a teacher would, from singles up to chains, and explains each.",
    speed: { scale: READING_PACE, notch: 0 },
    legend: [],
    run: (puzzle: Puzzle): Run => new PersonRun(puzzle),
  },
};
