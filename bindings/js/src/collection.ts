// Collections. These work on the puzzle, and ignore the player's work. The page's module lacks them.
import { bytesAt, call, type Position, type Status, type Timed, uint64, wasm } from "./bridge";
import type { Level } from "./rate";

export interface ShuffleOptions {
  seed: number | bigint;
  /** Which puzzle of its collection this is, from 0. */
  number?: number;
  /** Which of that puzzle's copies, from 0. */
  copy?: number;
}

export interface Shuffled {
  puzzle: string;
  /** For a puzzle made of pencil marks: nine characters a cell. */
  candidates?: string;
  original: string;
}

export interface Minimized {
  /** The original again unless the status is "unique". */
  puzzle: string;
  status: Status;
  original: string;
}

export interface Verification {
  puzzle: string;
  status: "right" | "wrong";
  flaw: "missing" | "length" | "character" | "given" | "empty" | "clash" | "excluded" | null;
  reason: string | null;
}

export interface Description {
  puzzle: string;
  status: Status;
  solution: string | null;
  givens: number;
  er: number | null;
  ep: number | null;
  ed: number | null;
  level: Level | null;
  canonical: string | null;
  technique: string | null;
  symmetry: "quarter" | "rotational" | "mirror" | "diagonal" | "none";
  lower_bound: boolean;
}

/** The least puzzle that is equivalent to the givens. */
export function canon(position: Position): { puzzle: string; canonical: string } {
  return call("canon", { position });
}

/** A random equivalent puzzle. The same options shuffle its solution to match. */
export function shuffle(position: Position, options: ShuffleOptions): Shuffled {
  const { seed, number = 0, copy = 0 } = options;
  const values = [uint64("seed", seed), uint64("number", number), uint64("copy", copy)];
  return call("shuffle", { position }, ...values);
}

export function minimize(
  position: Position,
  options?: Timed & { seed?: number | bigint },
): Minimized {
  return call("minimize", { ...options, position }, uint64("seed", options?.seed ?? 0));
}

export function describe(position: Position, options?: Timed): Description {
  return call("describe", { ...options, position });
}

/** Marks a proposed solution of 81 characters. */
export function verify(position: Position, proposed: string): Verification {
  // A NUL would end the text early, and hide whatever follows it.
  const bytes = new TextEncoder().encode(proposed.replaceAll("\0", "?"));
  bytesAt(wasm.proposal_room(bytes.length)).set(bytes);
  return call("verify", { position });
}
