// What every method of watching provides.
import type { Drawing } from "../board/drawing";
import type { Message } from "../ui/message";

export type Counters = [name: string, value: string][];

/** A method as pseudo-code, and the index of the line that it is on. */
export interface Code {
  lines: string[];
  current: number;
}

/** One method at one moment. */
export interface View {
  drawing: Drawing;
  message: Message;
  counters: Counters;
  code?: Code;
  /** How many cells were filled, at even intervals from the start to now. */
  filled: number[];
}

/** One moment of a run, ready to show. */
export interface Frame extends View {
  events: number;
  finished: boolean;
  /** How long it takes to read, if it has to be read. */
  seconds?: number;
  /** The methods that are being compared, by name. */
  sides?: [name: string, view: View][];
}

/** A run works on its own copy of the puzzle, and never touches the game. */
export interface Run {
  start(): Promise<Frame>;
  /** May stop short of `events` to keep the page lively. */
  advance(events: number): Promise<Frame>;
  back(): Promise<Frame>;
  /** Gives up slow work, whose promise then never settles. The run can still go on. */
  cancel?(): void;
}
