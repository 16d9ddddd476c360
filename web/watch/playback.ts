// Plays a run forward at a chosen speed, or a step at a time in either direction.
import { refresh } from "../ui/refresh";
import type { Frame, Run } from "./run";

const FRAME_MILLISECONDS = 16;
/** Time beyond this, lost to a busy machine or a hidden tab, is not made up. */
const LONGEST_GAP_MILLISECONDS = 1100;
const LONGEST_SLEEP_MILLISECONDS = 200;
const SLOW_STEP_MILLISECONDS = 400;

class Playback {
  /** Of the run before, until the first of a new one comes, so that nothing blinks. */
  frame: Frame | null = null;
  playing = false;
  /** The next frame is taking long to find. */
  slow = false;

  /** Events a second, or for frames that are read, a multiple of reading pace. May be Infinity. */
  private speed = 1;
  private makeRun: (() => Run) | null = null;
  private run: Run | null = null;
  /** Kept so that rewinding shows at once, and does not wait for a worker that is busy. */
  private firstFrame: Frame | null = null;
  /** The frame that is awaited. Any other that arrives is ignored. */
  private coming: Promise<Frame> | null = null;
  /** The steps asked for and not yet taken. */
  private steps: (1 | -1)[] = [];
  /** The time that has passed and bought no event yet, in seconds at a speed of 1. */
  private credit = 0;
  private creditedUntil = 0;
  private timer = 0;

  /** Nothing more will change until the next press. */
  get idle(): boolean {
    return !this.playing && this.steps.length === 0 && !this.coming;
  }

  /** How much of the wait for the next frame is over, from 0 to 1. */
  get waited(): number {
    return this.playing ? Math.min(1, this.credit / this.cost) : 0;
  }

  private get cost(): number {
    return this.frame?.seconds ?? 1;
  }

  load(makeRun: () => Run): void {
    this.makeRun = makeRun;
    this.firstFrame = null;
    this.rewind();
  }

  rewind(): void {
    this.stop();
    this.frame = this.firstFrame ?? this.frame;
    this.run = this.makeRun?.() ?? null;
    if (this.run) this.show(this.run.start());
  }

  /** The part of the wait that is over stays over. */
  setSpeed(speed: number): void {
    this.earn();
    this.credit = Math.min(this.credit, this.cost);
    this.speed = speed;
    this.proceed();
  }

  toggle(): void {
    const playing = !this.playing;
    if (playing && this.frame?.finished && !this.coming) this.rewind();
    this.playing = playing;
    this.credit = this.cost;
    this.creditedUntil = performance.now();
    this.proceed();
  }

  step(direction: 1 | -1): void {
    // Going back does not wait for a step that is slow to find.
    if (direction < 0 && this.slow) this.stop();
    this.playing = false;
    this.steps.push(direction);
    this.proceed();
  }

  /** Pauses at once and gives up slow work. The run stays where it is. */
  stop(): void {
    if (this.run?.cancel) {
      this.run.cancel();
      this.coming = null;
    }
    this.playing = this.slow = false;
    this.steps = [];
    refresh();
  }

  private earn(): void {
    const now = performance.now();
    const passed = Math.min(now - this.creditedUntil, LONGEST_GAP_MILLISECONDS);
    this.creditedUntil = now;
    this.credit = this.speed === Infinity ? Infinity : this.credit + (passed * this.speed) / 1000;
  }

  private eventsDue(): number {
    this.earn();
    const due = Math.floor(this.credit / this.cost);
    this.credit = due === Infinity ? 0 : this.credit % this.cost;
    return due;
  }

  /** The next frame is asked for first, so that the worker searches while the page draws. */
  private proceed(): void {
    this.askForNext();
    refresh();
  }

  private askForNext(): void {
    clearTimeout(this.timer);
    const { run, frame } = this;
    if (!run || !frame || this.coming) return;
    if (frame.finished) this.playing = false;
    const step = this.steps.shift();
    const due = this.playing ? this.eventsDue() : 0;
    if (step === -1 && frame.events > 0) this.show(run.back());
    else if ((step === 1 || due) && !frame.finished) this.show(run.advance(due || 1));
    else if (step) this.askForNext();
    else if (this.playing) this.sleep();
  }

  private sleep(): void {
    const untilNext = (1000 * (this.cost - this.credit)) / this.speed;
    const delay = Math.min(Math.max(untilNext, FRAME_MILLISECONDS), LONGEST_SLEEP_MILLISECONDS);
    this.timer = setTimeout(() => this.proceed(), delay);
  }

  private async show(coming: Promise<Frame>): Promise<void> {
    this.coming = coming;
    const timer = setTimeout(() => {
      this.slow ||= this.coming === coming && this.run?.cancel !== undefined;
      refresh();
    }, SLOW_STEP_MILLISECONDS);
    const frame = await coming.finally(() => clearTimeout(timer));
    if (this.coming !== coming) return;
    this.coming = null;
    this.frame = frame;
    this.firstFrame ??= frame.events === 0 ? frame : null;
    this.slow = false;
    if (frame.seconds && frame.events > 0) {
      // The time that it took to find is not taken from the time to read it.
      this.credit = 0;
      this.creditedUntil = performance.now();
    }
    if (this.playing && this.speed !== Infinity && !frame.finished) this.sleep();
    else this.askForNext();
    refresh();
  }
}

export const playback = new Playback();
