// What the library says of the game, kept up to date as the game changes.
import type { Rating, Survey, Verdict } from "nonet";
import { Engine, quickEngine } from "../engine/engine";
import { BLANK, parseSet } from "../grid";
import { refresh } from "../ui/refresh";
import { game } from "./game";
import { libraryPosition, libraryPuzzle, type Position, type Puzzle, samePuzzle } from "./position";

const SLOW_MILLISECONDS = 500;

class Analysis {
  peers: number[][] = BLANK.map(() => []);

  /** These two may be of the moment before, so that nothing blinks between a key and its answer. */
  survey: Survey = { fits: BLANK.map(() => ""), clashing: [], finished: false };
  verdict: Verdict | null = null;

  /** A lower bound while `isRating`, and once that is stopped. */
  rating: Rating | null = null;

  /** Until then its progress is not worth showing. */
  ratingIsSlow = false;

  private slowTimer = 0;
  private surveyed: Position | null = null;
  private checked: Puzzle | null = null;
  private readonly checker = new Engine();
  private readonly rater = new Engine((bound) => this.setRating(bound as Rating));

  get surveyIsCurrent(): boolean {
    return this.surveyed === game.position;
  }

  get verdictIsCurrent(): boolean {
    return this.checked !== null && samePuzzle(this.checked, game.position);
  }

  get isRating(): boolean {
    return this.rater.busy;
  }

  /** The digits that would not clash in a cell. */
  fits(cell: number): number {
    return parseSet(this.survey.fits[cell]);
  }

  start(): void {
    quickEngine.ask("peers").then((peers) => {
      this.peers = peers;
    });
    game.onChange((before) => {
      if (!samePuzzle(before, game.position)) {
        this.checked = this.rating = null;
        this.rater.cancel();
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
    refresh();
  }

  private update(): void {
    this.takeSurvey(game.position);
    this.check();
  }

  private async takeSurvey(position: Position): Promise<void> {
    this.survey = await quickEngine.ask("survey", libraryPosition(position));
    this.surveyed = position;
    refresh();
  }

  /** One check at a time, so that fast typing skips the puzzles in between. */
  private async check(): Promise<void> {
    if (this.checker.busy || this.verdictIsCurrent) return;
    const puzzle = game.position;
    const verdict = await this.checker.ask("check", libraryPuzzle(puzzle));
    if (!samePuzzle(puzzle, game.position)) return this.check();
    this.verdict = verdict;
    this.checked = puzzle;
    if (verdict.status === "unique") this.rate();
    refresh();
  }
}

export const analysis = new Analysis();
