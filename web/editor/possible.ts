// For setters: the digits that each cell has in some solution, kept up to date in a worker.
import { parseSet, type Sets } from "../base/grid";
import { libraryPuzzle, type Puzzle, samePuzzle } from "../game/position";
import { Engine } from "../state/engine";
import { game } from "../state/game";
import { refresh } from "../ui/refresh";

const MOST_SECONDS = 10;
/** A search that has run this long on a puzzle that is gone is not waited for. */
const STALE_MILLISECONDS = 300;

class Possible {
  isOn = false;

  /** `sets` is null if the time ran out. */
  private found: { puzzle: Puzzle; sets: Sets | null } | null = null;
  private asked: { puzzle: Puzzle; time: number } | null = null;
  private readonly engine = new Engine();

  private get isWanted(): boolean {
    return this.isOn && game.position.entering;
  }

  private get current(): Possible["found"] {
    return this.isWanted && this.found && samePuzzle(this.found.puzzle, game.position)
      ? this.found
      : null;
  }

  get sets(): Sets | null {
    return this.current?.sets ?? null;
  }

  /** What there is to say of the search, if anything. */
  get news(): string {
    if (!this.isWanted || this.sets) return "";
    return this.current
      ? `${MOST_SECONDS} seconds were not enough to find the possible digits.`
      : "Finding the possible digits…";
  }

  async update(): Promise<void> {
    const { position } = game;
    const { asked } = this;
    const isStale = asked && !(this.isWanted && samePuzzle(asked.puzzle, position));
    if (isStale && performance.now() - asked.time > STALE_MILLISECONDS) this.engine.cancel();
    else if (isStale && this.engine.busy) setTimeout(() => this.update(), STALE_MILLISECONDS);
    if (!this.isWanted || this.current || this.engine.busy) return;
    this.asked = { puzzle: position, time: performance.now() };
    const candidates = await this.engine.ask(
      "candidates",
      libraryPuzzle(position),
      1000 * MOST_SECONDS,
    );
    this.found = { puzzle: position, sets: candidates?.map(parseSet) ?? null };
    refresh();
    this.update();
  }
}

export const possible = new Possible();
