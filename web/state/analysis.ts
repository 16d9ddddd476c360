// What the library says of the game, kept up to date as the game changes.
import { type Rating, type Survey, survey, type Verdict } from "nonet";
import { type Digits, parseDigits, parseSet } from "../base/grid";
import {
  libraryPosition,
  libraryPuzzle,
  type Position,
  type Puzzle,
  samePuzzle,
} from "../game/position";
import { refresh } from "../ui/refresh";
import { Engine } from "./engine";
import { game } from "./game";

const SLOW_MILLISECONDS = 500;
export const CHECK_SECONDS = 10;

class Analysis {
  survey!: Survey;

  /** For a moment it may be of the puzzle before, so that nothing blinks between a key and its answer. */
  verdict: Verdict | null = null;

  /** A lower bound while `isRating`, and once that is stopped. */
  rating: Rating | null = null;

  /** Until then its progress is not worth showing. */
  ratingIsSlow = false;

  private slowTimer = 0;
  private staleTimer = 0;
  /** The puzzle that the checker was last asked about, and the one that it last judged. */
  private asked: Puzzle | null = null;
  private checked: Puzzle | null = null;
  private compared: { position: Position; rival: Digits | null } | null = null;
  private readonly checker = new Engine();
  private readonly rater = new Engine((bound) => this.setRating(bound as Rating));

  /** The verdict, once it is on the puzzle that is on the board. */
  get currentVerdict(): Verdict | null {
    return this.isChecked ? this.verdict : null;
  }

  /** Another solution, when the board holds one of several. */
  get rival(): Digits | null {
    return this.compared?.position === game.position ? this.compared.rival : null;
  }

  /** The puzzle on the board could not be judged in time. */
  get isUndecided(): boolean {
    return this.isChecked && !this.verdict;
  }

  private get isChecked(): boolean {
    return this.checked !== null && samePuzzle(this.checked, game.position);
  }

  get isChecking(): boolean {
    return this.checker.busy;
  }

  get isRating(): boolean {
    return this.rater.busy;
  }

  /** The digits that would not clash in a cell. */
  fits(cell: number): number {
    return parseSet(this.survey.fits[cell]);
  }

  start(): void {
    game.onChange((before, switched) => {
      if (!samePuzzle(before, game.position)) {
        this.checked = this.rating = null;
        if (switched) this.verdict = null;
        this.rater.cancel();
        clearTimeout(this.staleTimer);
        this.staleTimer = setTimeout(() => this.dropStale(), SLOW_MILLISECONDS);
      }
      this.update();
    });
    this.update();
  }

  async rate(): Promise<void> {
    this.ratingIsSlow = false;
    clearTimeout(this.slowTimer);
    this.slowTimer = setTimeout(() => {
      this.ratingIsSlow = true;
      refresh();
    }, SLOW_MILLISECONDS);
    refresh();
    this.setRating(await this.rater.ask("rate", libraryPuzzle(game.position)));
  }

  stopRating(): void {
    this.rater.cancel();
    refresh();
  }

  private setRating(rating: Rating): void {
    this.rating = rating;
    if (!rating.lower_bound || rating.level === "extreme") game.setLevel(rating.level);
    refresh();
  }

  /** A check may take seconds. Neither the verdict on an earlier puzzle nor its check outstays this. */
  private dropStale(): void {
    if (this.isChecked) return;
    this.verdict = null;
    if (this.asked && !samePuzzle(this.asked, game.position)) this.checker.cancel();
    this.check();
    refresh();
  }

  private update(): void {
    this.survey = survey(libraryPosition(game.position));
    this.check();
  }

  /** One question at a time, so that fast typing skips the puzzles in between. */
  private async check(): Promise<void> {
    if (this.checker.busy) return;
    const { position } = game;
    const timeout = 1000 * CHECK_SECONDS;
    this.asked = position;
    if (!this.isChecked) {
      const verdict = await this.checker.ask("check", libraryPuzzle(position), timeout);
      if (samePuzzle(position, game.position)) {
        this.verdict = verdict;
        this.checked = position;
        if (verdict?.status === "unique") this.rate();
      }
    } else if (this.lacksRival(position)) {
      const { rival } = await this.checker.ask("complete", libraryPosition(position), timeout);
      this.compared = { position, rival: rival ? parseDigits(rival) : null };
    } else {
      return;
    }
    this.check();
    refresh();
  }

  private lacksRival(position: Position): boolean {
    const mayHaveOne = this.survey.finished && this.verdict?.status !== "unique";
    return mayHaveOne && this.compared?.position !== position;
  }
}

export const analysis = new Analysis();
