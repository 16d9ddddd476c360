// Plays a run forward at a chosen speed, or a step at a time in either direction.
import type { SearchMethod } from "nonet";
import { game } from "../game/game";
import { explainImproper } from "../play/status";
import { refresh } from "../ui/refresh";
import { PersonRun } from "./person";
import type { Frame, Run } from "./run";
import { SearchRun } from "./search";

export type Method = SearchMethod | "person";

const FRAME_MILLISECONDS = 16;
/** Time beyond this, lost to a busy machine or a hidden tab, is not made up. */
const LONGEST_GAP_MILLISECONDS = 1100;
const SLOW_STEP_MILLISECONDS = 400;

class Playback {
  method: Method = "backtrack";
  frame: Frame | null = null;
  playing = false;
  /** The next frame is taking long to find. */
  slow = false;

  /** Events a second, or Infinity. */
  private speed = 1;
  private run: Run | null = null;
  private waiting = false;
  /** The steps asked for and not yet taken. */
  private steps: (1 | -1)[] = [];
  /** The time up to which events have been played. */
  private playedUntil = 0;
  private wake = (): void => {};

  get running(): boolean {
    return this.run !== null;
  }

  /** Nothing more will change until the next press. */
  get idle(): boolean {
    return !this.playing && this.steps.length === 0 && !this.waiting;
  }

  setMethod(method: Method): void {
    this.stop();
    this.method = method;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.playedUntil = performance.now();
    this.wake();
  }

  toggle(): void {
    if (this.frame?.finished) this.stop();
    this.playing = !this.playing;
    this.playedUntil = performance.now() - 1000 / this.speed;
    this.proceed();
  }

  step(direction: 1 | -1): void {
    if (direction < 0 && !this.run) return;
    this.playing = false;
    this.steps.push(direction);
    this.proceed();
  }

  /** Takes effect at once: whatever the worker still has to say is ignored. */
  stop(): void {
    this.run?.end();
    this.run = this.frame = null;
    this.playing = this.slow = this.waiting = false;
    this.steps = [];
    this.wake();
    refresh();
  }

  private proceed(): void {
    if (this.run) this.wake();
    else this.play();
    refresh();
  }

  private async play(): Promise<void> {
    const { method } = this;
    const run =
      method === "person" ? new PersonRun(game.position) : new SearchRun(game.position, method);
    this.run = run;
    await this.show(run, run.start());
    while (this.run === run) {
      const step = this.steps.shift();
      const due = this.playing && !step ? this.eventsDue() : 0;
      if (step || due) await this.show(run, step === -1 ? run.back() : run.advance(due || 1));
      if (!step && this.run === run) await this.pause();
    }
  }

  private async show(run: Run, coming: Promise<Frame | null>): Promise<void> {
    this.waiting = true;
    const timer = setTimeout(() => {
      this.slow ||= this.run === run;
      refresh();
    }, SLOW_STEP_MILLISECONDS);
    const frame = await coming;
    clearTimeout(timer);
    if (this.run !== run) return;
    this.frame = frame;
    this.waiting = this.slow = false;
    if (frame?.finished) this.playing = false;
    if (!frame) {
      this.stop();
      explainImproper("This puzzle cannot be watched");
    }
    refresh();
  }

  private eventsDue(): number {
    if (this.speed === Infinity) return Infinity;
    const now = performance.now();
    this.playedUntil = Math.max(this.playedUntil, now - LONGEST_GAP_MILLISECONDS);
    const due = Math.floor(((now - this.playedUntil) * this.speed) / 1000);
    this.playedUntil += (due * 1000) / this.speed;
    return due;
  }

  /** Waits for the next event's time, or for a press. */
  private pause(): Promise<void> | null {
    if (this.steps.length > 0 || (this.playing && this.speed === Infinity)) return null;
    return new Promise((resolve) => {
      const untilNext = this.playedUntil + 1000 / this.speed - performance.now();
      this.wake = resolve;
      if (this.playing) setTimeout(resolve, Math.max(untilNext, FRAME_MILLISECONDS));
    });
  }
}

export const playback = new Playback();
