// The Play panel: its caption, its status card and its buttons.

import { countFilled } from "../base/grid";
import { findMistake, pressHint } from "../card/hints";
import { status } from "../card/status";
import { isBlank } from "../game/position";
import { analysis } from "../state/analysis";
import { editGivens, startPlaying } from "../state/editing";
import { currentFeedback, dismissFeedback, feedbackEngine } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { byId, make, onClick, rebuild, setAttributes, setAvailable, setText } from "../ui/dom";
import { isHistoryBusy } from "../ui/history";
import { LEVEL_WORDS, meter } from "../ui/levels";
import { showMessage } from "../ui/message";
import { onRefresh } from "../ui/refresh";
import { currentTab, onTabChange } from "../ui/tabs";
import { plural } from "../ui/words";
import { clear, reset, solve, stepHistory } from "./commands";

/** A rating above the scale means that no technique could finish the puzzle. */
const STUCK = 20;

function showRating(): void {
  const { rating, isRating } = analysis;
  const label = byId("level");
  const proper = analysis.currentVerdict?.status === "unique";
  const exact = rating !== null && !rating.lower_bound;
  const shown =
    (rating?.er || (rating?.level && game.position.shape)) && (!isRating || analysis.ratingIsSlow);
  label.hidden = !shown;
  byId("rate").hidden = exact || !proper || (isRating && !analysis.ratingIsSlow);
  setText(byId("rate"), isRating ? "Stop" : "Rate");
  setAttributes(byId("rate"), { "aria-label": isRating ? "Stop rating" : "Rate the puzzle" });
  if (!shown) return;

  const { name } = LEVEL_WORDS[rating.level];
  // Only a classic puzzle has a number.
  const number = rating.er === STUCK ? "off the scale" : (rating.er?.toFixed(1) ?? "");
  const figure = exact ? number : number ? `≥ ${number}` : "or more";
  label.title = exact
    ? `${number && "Rated on Sudoku Explainer’s scale. "}Hardest step: ${rating.technique}`
    : "The rating so far; the whole puzzle may be harder";
  rebuild(label, [name, figure], () => [meter(rating.level), make("b", {}, name), ` ${figure}`]);
}

function showButtons(): void {
  const { entering } = game.position;
  for (const id of ["edit", "open-camera", "pencil", "mistake", "hint"]) byId(id).hidden = entering;
  for (const id of ["paste", "clear", "start"]) byId(id).hidden = !entering;
  setAvailable("undo", game.record.past.length > 0);
  setAvailable("redo", game.record.future.length > 0);
  setAvailable("start", !isBlank(game.position));
  setAvailable("hint", !analysis.survey.finished);
  setText(byId("hint-label"), currentFeedback()?.next?.label ?? "Hint");
}

function show(): void {
  const { title, givens } = game.position;
  const feedback = currentFeedback();
  const settled = !analysis.isChecking && !feedbackEngine.busy && !isHistoryBusy();
  setText(byId("title"), title);
  setText(byId("given-count"), plural(countFilled(givens), "given"));
  showMessage(byId("status"), feedback?.message ?? status().message);
  // Screen readers wait for the last word, except to hear that the wait will be long.
  setAttributes(byId("status"), { "aria-busy": !settled && feedback?.message.tone !== "busy" });
  document.body.classList.toggle("hinting", feedback?.next !== undefined);
  document.body.classList.toggle("standing", !!feedback && !feedback.message.dismiss);
  const { classList } = byId("play");
  classList.toggle(
    "offering",
    byId("status").classList.contains("offering") && !input.state.tool.startsWith("colour"),
  );
  classList.toggle("entering", game.position.entering);
  showRating();
  showButtons();
}

export function startPlayPanel(): void {
  onClick("undo", () => stepHistory("undo"));
  onClick("redo", () => stepHistory("redo"));
  onClick("mistake", findMistake);
  onClick("hint", pressHint);
  onClick("edit", editGivens);
  onClick("start", startPlaying);
  onClick("solve", solve);
  onClick("reset", reset);
  onClick("clear", clear);
  onClick("enter", clear);
  onClick("rate", () => (analysis.isRating ? analysis.stopRating() : analysis.rate()));
  onTabChange(() => currentTab() === "watch" && dismissFeedback());
  onRefresh(show);
}
