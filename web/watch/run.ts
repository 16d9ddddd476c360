// What every method of watching provides.
import type { Picture } from "../board/picture";
import type { Message } from "../ui/message";

/** One moment of a run, ready to show. */
export interface Frame {
  events: number;
  finished: boolean;
  picture: Picture;
  message: Message;
  counters: [name: string, value: string][];
  /** How many cells were filled, at even intervals from the start to now. */
  filled: number[];
}

/** A run works on its own copy of the givens, and never touches the game. */
export interface Run {
  /** Null when the puzzle is refused. */
  start(): Promise<Frame | null>;
  /** May stop short of `events` to keep the page lively. */
  advance(events: number): Promise<Frame>;
  back(): Promise<Frame>;
  end(): void;
}
