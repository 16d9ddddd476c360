// The game that one tab is playing. It is the only one that the tab writes, and other tabs that
// play it too are followed.

import { type Geometry, geometryOf } from "../base/geometry";
import { advance, type History, merge, redo, undo } from "../game/history";
import { EMPTY, type Position, samePosition, samePuzzle } from "../game/position";
import { type GameRecord, newGame, randomName } from "../game/record";
import type { GameStore } from "./games";

/** Far more saves than a tab can make before it hears of another's. */
const REVISIONS_KEPT = 16;

/** `switched` is true when `before` is of another game. */
type Listener = (before: Position, switched: boolean) => void;

export class Session {
  record: GameRecord = newGame(EMPTY);

  /** The position of each revision of this game that the tab has seen. */
  private readonly seen = new Map<string | undefined, Position>();
  private readonly listeners: Listener[] = [];

  constructor(private readonly store: GameStore) {}

  get position(): Position {
    return this.record.position;
  }

  get geometry(): Geometry {
    return geometryOf(this.position);
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Turns to a game without writing it. */
  show(record: GameRecord): void {
    const before = this.position;
    this.seen.clear();
    this.take(record);
    this.tell(before, true);
  }

  /** The same, and makes it the latest played. */
  open(record: GameRecord): void {
    const before = this.position;
    this.seen.clear();
    this.take(record);
    this.catchUp();
    this.save({ played: Date.now(), source: record.source });
    this.tell(before, true);
  }

  /** A move that changes nothing is heard, but leaves nothing to undo. */
  move(next: Position): void {
    const before = this.position;
    this.change((history) => {
      const merged = merge(before, next, history.position);
      return samePosition(merged, history.position) ? history : advance(history, merged);
    });
  }

  undo(): void {
    this.change(undo);
  }

  redo(): void {
    this.change(redo);
  }

  setLevel(level: GameRecord["level"]): void {
    const rated = this.position;
    this.follow();
    if (level !== this.record.level && samePuzzle(rated, this.position)) this.save({ level });
  }

  /** Takes up what another tab has saved. */
  follow(): void {
    const before = this.position;
    this.catchUp();
    if (!samePosition(before, this.position)) this.tell(before, false);
  }

  private change(step: (history: History) => History): void {
    const before = this.position;
    this.catchUp();
    const history = step(this.record);
    if (history.position !== this.position) {
      const level = samePuzzle(history.position, this.position) ? this.record.level : undefined;
      this.save({ ...history, level, played: Date.now() });
    }
    this.tell(before, false);
  }

  /** When two tabs save at once, one save is written over. The tab that made it makes it again. */
  private catchUp(): void {
    const stored = this.store.game(this.record.id);
    if (!stored || stored.revisions.at(-1) === this.record.revisions.at(-1)) return;
    const ours = this.position;
    const common = [...stored.revisions].reverse().find((revision) => this.seen.has(revision));
    // A game that was never saved has no revision, and is the ground of all that follow.
    const isYoung = stored.revisions.length < REVISIONS_KEPT;
    const base = (common || isYoung ? this.seen.get(common) : ours) ?? ours;
    this.take(stored);
    const merged = merge(base, ours, stored.position);
    if (!samePosition(merged, stored.position)) this.save(advance(stored, merged));
  }

  private save(changes: Partial<GameRecord>): void {
    const id = this.store.mayWrite(this.record.id) ? this.record.id : randomName();
    const revisions = [...this.record.revisions, randomName()].slice(-REVISIONS_KEPT);
    // The timer saves by itself, since passing time is no revision.
    const seconds = Math.max(this.record.seconds, this.store.game(id)?.seconds ?? 0);
    this.take({ ...this.record, ...changes, id, revisions, seconds });
    this.store.save(this.record);
  }

  private take(record: GameRecord): void {
    this.record = record;
    this.seen.set(record.revisions.at(-1), record.position);
  }

  private tell(before: Position, switched: boolean): void {
    for (const listener of this.listeners) listener(before, switched);
  }
}
