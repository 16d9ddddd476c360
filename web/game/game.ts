// The game: its position, the way back and forward, and the games that it has displaced.
import { countFilled } from "../grid";
import { refresh } from "../ui/refresh";
import { differences, digitsOf, EMPTY, hasProgress, type Position, samePuzzle } from "./position";

const MOST_UNDOS = 1000;
const MOST_SHELVED = 20;

class Game {
  position: Position = EMPTY;
  /** Oldest first. */
  past: Position[] = [];
  /** The next to redo is last. */
  future: Position[] = [];
  /** Unfinished games of other puzzles, newest first. */
  shelf: Position[] = [];

  private readonly listeners: ((before: Position) => void)[] = [];

  onChange(listener: (before: Position) => void): void {
    this.listeners.push(listener);
  }

  /** A move that changes nothing is heard, but leaves nothing to undo. */
  move(next: Position): void {
    const { position } = this;
    if (next.entering === position.entering && differences(position, next).length === 0) {
      this.show(position);
      return;
    }
    this.past = [...this.past.slice(1 - MOST_UNDOS), position];
    this.future = [];
    this.show(next);
  }

  /** Moves to another puzzle, and keeps this one on the shelf. */
  replace(next: Position): void {
    this.shelve(this.position);
    this.move(next);
  }

  shelve(position: Position): void {
    const others = this.shelf.filter((earlier) => !samePuzzle(earlier, position));
    const filled = countFilled(digitsOf(position));
    const unfinished = filled < 81 && (filled > 0 || position.allowed);
    const shelf = unfinished ? [position, ...others] : others;
    if (shelf.length > MOST_SHELVED) {
      // A puzzle that was only looked at goes before one that was worked on.
      const untouched = shelf.map(hasProgress).lastIndexOf(false);
      shelf.splice(untouched > 0 ? untouched : MOST_SHELVED, 1);
    }
    this.shelf = shelf;
  }

  /** The shelf without an older copy of the game in play. */
  earlierGames(): Position[] {
    return this.shelf.filter((earlier) => !samePuzzle(earlier, this.position));
  }

  undo(): void {
    this.stepHistory(this.past, this.future);
  }

  redo(): void {
    this.stepHistory(this.future, this.past);
  }

  show(position: Position): void {
    const before = this.position;
    this.position = position;
    for (const listener of this.listeners) listener(before);
    refresh();
  }

  private stepHistory(from: Position[], to: Position[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.show(position);
  }
}

export const game = new Game();
