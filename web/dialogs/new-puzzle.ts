// The New puzzle dialog.
import { LEVELS, type Level } from "nonet";
import { generate } from "../open/open";
import { feedbackEngine } from "../state/feedback";
import { closeDialogs, openDialog } from "../ui/dialog";
import { button, byId, make, onClick, setText } from "../ui/dom";
import { LEVEL_WORDS, meter } from "../ui/levels";
import { showEarlierGames, stopRatingEarlierGames } from "./earlier";
import { chosenKind, kindName, refusalOf, startKinds } from "./kinds";

const LARGEST_SEED = 2n ** 64n - 1n;

function chooseLevel(level: Level): void {
  const field = byId<HTMLInputElement>("seed");
  const text = field.value.trim();
  const valid = /^\d*$/.test(text) && BigInt(text) <= LARGEST_SEED;
  field.setCustomValidity(valid ? "" : `A seed is a whole number from 0 to ${LARGEST_SEED}.`);
  if (!field.reportValidity()) return;
  const seed = BigInt(text || crypto.getRandomValues(new Uint32Array(1))[0]);
  const name = kindName();
  stopRatingEarlierGames();
  generate(
    { ...chosenKind(), difficulty: level, seed },
    `${name === "Classic" ? "Puzzle" : name} ${seed}`,
  );
  // Closing takes some milliseconds, so it waits until the worker has been asked.
  queueMicrotask(closeDialogs);
}

/** Adds a way to get a puzzle, below the levels. */
export function addNewChoice(id: string, label: string, about: string, act: () => void): void {
  const choose = (): void => {
    closeDialogs();
    act();
  };
  byId("levels").append(button({ id }, choose, make("span", {}, label), make("small", {}, about)));
}

/** What a level needs is known only of the classic. */
function showLevels(): void {
  for (const level of LEVELS) {
    const choice = byId<HTMLButtonElement>(`new-${level}`);
    choice.disabled = refusalOf({ ...chosenKind(), difficulty: level }) !== undefined;
    const needs = kindName() === "Classic" ? LEVEL_WORDS[level].needs : "";
    setText(
      choice.lastElementChild as Element,
      choice.disabled ? "Not of this size and kind" : needs,
    );
  }
}

export function startNewPuzzle(): void {
  startKinds(showLevels);
  onClick("to-earlier", () => byId("earlier").querySelector("button")?.focus());
  const choices = LEVELS.map((level) => {
    const { name, needs } = LEVEL_WORDS[level];
    const parts = [meter(level), make("span", {}, name), make("small", {}, needs)];
    return button({ id: `new-${level}` }, () => chooseLevel(level), ...parts);
  });
  byId("levels").prepend(...choices);
  const seed = byId<HTMLInputElement>("seed");
  seed.addEventListener("input", () => seed.setCustomValidity(""));
  onClick("new", () => {
    feedbackEngine.warmUp();
    showEarlierGames();
    byId("earlier-link").hidden = byId("earlier-games").hidden;
    byId<HTMLDetailsElement>("kind-choice").open = false;
    seed.value = "";
    seed.setCustomValidity("");
    openDialog("new-dialog");
  });
}
