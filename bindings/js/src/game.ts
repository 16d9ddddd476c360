// A player's moves and pencil marks, by the rules of nonet_game.
import { answerText, call, enumerator, type Position, run, wasm, writeSets } from "./bridge";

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
  writeSets("marks", wasm.marks_address(), game.marks);
  writeSets("rubbed", wasm.rubbed_address(), game.rubbed);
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

/** What follows the page's address in a share link to a position with these pencil marks. */
export function link(position: Position, marks?: ArrayLike<number>): string {
  writeSets("marks", wasm.marks_address(), marks);
  run("link", { position });
  return answerText();
}
