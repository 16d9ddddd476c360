// The page's answer to the latest thing that the player asked. It lasts until the next move.

import type { Sets } from "../base/grid";
import type { Drawing } from "../board/drawing";
import { differences, samePuzzle } from "../game/position";
import type { Message, Offer } from "../ui/message";
import { refresh } from "../ui/refresh";
import { showTab } from "../ui/tabs";
import { Engine } from "./engine";
import { game } from "./game";

export interface Feedback {
  message: Message;
  /** Adds to the board what the message speaks of. */
  illustrate?(drawing: Drawing): void;
  /** What the next press of Hint does. */
  next?: Offer;
  /** Candidates that are drawn beside the player's marks. With them it outlasts marks and colours. */
  candidates?: Sets;
  /** Goes on after one of them is struck. */
  onStrike?(cell: number, digit: number): void;
}

/** Work that ends sooner than this is not worth a message that flashes by. */
const SLOW_MILLISECONDS = 200;

/** Does the work that feedback waits on, and is cancelled by whatever takes its place. */
export const feedbackEngine = new Engine();

let current: Feedback | null = null;
let slowTimer = 0;
let isOpening = false;

let standing = (): Feedback | null => null;

export const currentFeedback = (): Feedback | null => current ?? standing();

/** What shows whenever nothing else does, such as the task of a practice. */
export function setStandingFeedback(feedback: typeof standing): void {
  standing = feedback;
}

export function dismissFeedback(): void {
  clearTimeout(slowTimer);
  feedbackEngine.cancel();
  current = null;
  isOpening = false;
  refresh();
}

export function showFeedback(next: Feedback): void {
  dismissFeedback();
  current = { ...next, message: { ...next.message, dismiss: dismissFeedback } };
  showTab("play");
}

type Work<Answer> = (engine: Engine) => Promise<Answer>;

/** Never settles if the player cancels or moves on. */
export async function withBusyMessage<Answer>(
  headline: string,
  work: Work<Answer>,
): Promise<Answer> {
  const shown = current;
  dismissFeedback();
  current = shown;
  slowTimer = setTimeout(() => {
    current = {
      message: { tone: "busy", headline, offers: [{ label: "Cancel", act: dismissFeedback }] },
    };
    showTab("play");
    refresh();
  }, SLOW_MILLISECONDS);
  try {
    return await work(feedbackEngine);
  } finally {
    dismissFeedback();
  }
}

/** The same for work towards another game, which a move in this one does not cancel. */
export function whileOpening<Answer>(headline: string, work: Work<Answer>): Promise<Answer> {
  dismissFeedback();
  const answer = withBusyMessage(headline, work);
  isOpening = true;
  return answer;
}

game.onChange((before, switched) => {
  const { position } = game;
  const isAsItWas =
    samePuzzle(before, position) &&
    before.entering === position.entering &&
    differences(before, position, ["player", "solver", "struck"]).length === 0;
  if (switched || !(isOpening || (isAsItWas && current?.candidates))) dismissFeedback();
});
