// A game as the page plays it. The library says what each move does; this keeps the history.
import { ask, type Options } from "../src/ask";
import type { GameView, GeometryData, Survey } from "../src/play";
import type { Hint, Sudoku } from "../src/results";
import type { Step } from "../src/step";
import { type PuzzleLike, SYMBOLS } from "./input";
import { allow, type CallOptions, type TimedOptions } from "./options";
import { answerTo, directAccess } from "./perform";
import { hint } from "./single";

export type { GeometryData as Geometry, Unit } from "../src/play";

export interface GameCell {
  /** Such as "r4c7". */
  readonly name: string;
  /** 0 in an empty cell. */
  readonly digit: number;
  readonly isGiven: boolean;
  /** The digit breaks a rule, with the others on the board. */
  readonly clashes: boolean;
  /** The pencil marks to show. */
  readonly marks: readonly number[];
  /** The candidates that the player or a hint has ruled out. */
  readonly struck: readonly number[];
}

export interface GameOptions extends CallOptions {
  /** Show every candidate as a mark, whether it was written or not. */
  autoMarks?: boolean;
}

/** A name such as "r4c7", or a number from 0 along the rows. */
export type CellLike = string | number;

type State = Pick<GameView, "entries" | "eliminated" | "marks" | "hidden">;

const digitsOf = (symbols: string): number[] => Array.from(symbols, (it) => SYMBOLS.indexOf(it));

/** Moves are quick, and so return at once. Each returns whether it changed anything. */
export class Game {
  /** The size, the names of the cells, the units and each cell's peers. */
  readonly geometry: GeometryData;
  autoMarks: boolean;

  private readonly puzzle: Sudoku;
  private state: State;
  private readonly past: State[] = [];
  private future: State[] = [];
  private seen?: { state: State; autoMarks: boolean; cells: GameCell[]; isFinished: boolean };

  /** @internal */
  constructor(
    private readonly enter: () => void,
    start: Sudoku,
    autoMarks: boolean,
  ) {
    const { position, eliminated, notes, candidates, ...puzzle } = start;
    const none = Array.from(start.puzzle, () => "");
    // With `excluded` written out, the library need not search for whose the eliminations are.
    this.puzzle = { excluded: none, ...puzzle };
    this.autoMarks = autoMarks;
    this.geometry = this.ask("geometry", {}, this.puzzle);
    const entries = position ?? start.puzzle;
    this.state = this.after({
      entries,
      eliminated: eliminated ?? none,
      marks: notes ?? none,
      hidden: none,
    });
  }

  private ask<Result>(verb: string, options: Options, position: Sudoku): Result {
    this.enter();
    return ask(verb, options, position);
  }

  private positionAt({ entries, eliminated, marks }: State): Sudoku {
    const digits = Array.from(this.puzzle.puzzle, (given, i) =>
      given === "." ? entries[i] : given,
    );
    return { ...this.puzzle, position: digits.join(""), eliminated, notes: marks };
  }

  private view(state: State, move: Options = {}): GameView {
    const options = { hidden: state.hidden, "auto-marks": this.autoMarks, ...move };
    return this.ask("game", options, this.positionAt(state));
  }

  private after(state: State, move?: string, cell?: CellLike, digit?: number): State {
    const name = typeof cell === "number" ? (this.geometry.cells[cell] ?? cell) : cell;
    const { entries, eliminated, marks, hidden } = this.view(state, { move, cell: name, digit });
    return { entries, eliminated, marks, hidden };
  }

  private advance(next: State): boolean {
    if (JSON.stringify(next) === JSON.stringify(this.state)) return false;
    this.past.push(this.state);
    this.future = [];
    this.state = next;
    return true;
  }

  private play(move: string, cell: CellLike, digit: number): boolean {
    const index = typeof cell === "number" ? cell : this.geometry.cells.indexOf(cell);
    return !this.cells[index]?.isGiven && this.advance(this.after(this.state, move, cell, digit));
  }

  private look(): { cells: GameCell[]; isFinished: boolean } {
    const { state, autoMarks } = this;
    if (this.seen?.state === state && this.seen.autoMarks === autoMarks) return this.seen;
    const position = this.positionAt(state);
    const { clashing, finished } = this.ask<Survey>("survey", {}, position);
    const { shown, struck: strikes } = this.view(state);
    const cells = digitsOf(position.position as string).map((digit, i) => {
      const struck = digitsOf(strikes[i]);
      const name = this.geometry.cells[i];
      const marks = digitsOf(shown[i]);
      const isGiven = this.puzzle.puzzle[i] !== ".";
      return { name, digit, isGiven, clashes: clashing.includes(name), marks, struck };
    });
    this.seen = { state, autoMarks, cells, isFinished: finished };
    return this.seen;
  }

  /** Along the rows. It is the same array until something changes. */
  get cells(): readonly GameCell[] {
    return this.look().cells;
  }

  /** Every cell is filled, and no rule is broken. */
  get isFinished(): boolean {
    return this.look().isFinished;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Enters a digit, which hides that mark in the cell's peers for as long as it stands. */
  write(cell: CellLike, digit: number): boolean {
    return this.play("write", cell, digit);
  }

  /** Takes out the cell's digit or, if it has none, its marks. */
  erase(cell: CellLike): boolean {
    return this.play("erase", cell, 0);
  }

  /** Writes a pencil mark, or takes it back. Neither rules anything out. */
  mark(cell: CellLike, digit: number): boolean {
    return this.play("mark", cell, digit);
  }

  /** Rules out a candidate, or takes that back. Hints reason from what is struck. */
  strike(cell: CellLike, digit: number): boolean {
    return this.play("strike", cell, digit);
  }

  /** Does what the steps of a hint say, as one move. */
  apply(...steps: Pick<Step, "eliminations" | "placements">[]): boolean {
    let next = this.state;
    for (const { eliminations, placements } of steps) {
      for (const { cell, digit } of eliminations) next = this.after(next, "eliminate", cell, digit);
      for (const { cell, digit } of placements) next = this.after(next, "write", cell, digit);
    }
    return this.advance(next);
  }

  private travel(from: State[], to: State[]): boolean {
    const next = from.pop();
    if (!next) return false;
    to.push(this.state);
    this.state = next;
    return true;
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /** The mistakes among the digits and strikes, or else the steps to one more digit. */
  hint(options?: TimedOptions): Promise<Hint> {
    return hint(this.toJSON(), options);
  }

  /** The position, without its history. `startGame` and every other call take it. */
  toJSON(): Sudoku {
    const { shown, struck } = this.view(this.state, { "auto-marks": false });
    return this.positionAt({ ...this.state, marks: shown, eliminated: struck });
  }
}

/** From a puzzle, or from a position such as a game's `toJSON` gave. */
export async function startGame(puzzle: PuzzleLike, options: GameOptions = {}): Promise<Game> {
  allow(options, "autoMarks");
  const start = await answerTo<Sudoku>("convert", { settle: true }, puzzle, options);
  return new Game(await directAccess(), start, Boolean(options.autoMarks));
}

/** For each empty cell, the digits that no peer holds, such as "258"; and "" for a filled one. */
export async function legalCandidates(board: PuzzleLike): Promise<string[]> {
  const { puzzle, position = puzzle } = await answerTo<Sudoku>("convert", {}, board);
  const { fits } = await answerTo<Survey>("survey", {}, board);
  return fits.map((digits, cell) => (position[cell] === "." ? digits : ""));
}
