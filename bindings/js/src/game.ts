// A player's moves and pencil marks, by the rules of nonet_game.
import { call, enumerator, type Position, wasm } from "./bridge";

/** In the order of nonet_move. */
const MOVES = ["write", "erase", "mark", "strike"] as const;

export type Move = (typeof MOVES)[number];

/** A nonet_game, with sets of digits as a position has them. */
export interface Game extends Position {
  readonly marks?: ArrayLike<number>;
  readonly rubbed?: ArrayLike<number>;
  readonly autoMarks?: boolean;
}

/** Each list has a cell's digits side by side, such as "258". */
export interface GameView {
  entries: string;
  eliminated: string[];
  marks: string[];
  rubbed: string[];
  /** The marks to show. */
  shown: string[];
  /** The strikes that count: the `eliminated` of the position to ask a hint for. */
  gone: string[];
}

function callOnGame(name: string, game: Game, ...values: number[]): GameView {
  const notes = new Uint16Array(wasm.memory.buffer, wasm.notes_address(), 2 * 81).fill(0);
  for (const [index, layer] of (["marks", "rubbed"] as const).entries()) {
    const sets = Array.from(game[layer] ?? notes.subarray(81));
    if (sets.length !== 81 || sets.some((set) => set !== (set & 0x1ff))) {
      throw new RangeError(`${layer} must be 81 whole numbers from 0 to 511`);
    }
    notes.set(sets, 81 * index);
  }
  return call(name, { position: game }, ...values);
}

/** Without `marks`, every empty cell is marked if the position rules anything out. */
export function startGame(position: Position, marks?: ArrayLike<number>): GameView {
  return callOnGame("game_start", { ...position, marks }, marks ? 1 : 0);
}

export function viewGame(game: Game): GameView {
  return callOnGame("game_view", game, game.autoMarks ? 1 : 0);
}

/** The game after a move. Cells are numbered 0 to 80. */
export function playMove(game: Game, move: Move, cell: number, digit = 0): GameView {
  return callOnGame(
    "game_move",
    game,
    game.autoMarks ? 1 : 0,
    enumerator(MOVES, move),
    cell,
    digit,
  );
}
