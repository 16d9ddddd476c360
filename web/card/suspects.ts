// What is said of an improper puzzle. A repair makes some puzzle proper, but only the source can tell
// whether that is the one that was meant, so repairs are shown as suspects.

import type { Repair, Verdict } from "nonet";
import type { Shape } from "../base/geometry";
import { symbolOf } from "../base/grid";
import { addSign, type Drawing } from "../board/drawing";
import { setGiven, setShape } from "../game/moves";
import { libraryPuzzle } from "../game/position";
import { analysis } from "../state/analysis";
import { type Feedback, showFeedback, withBusyMessage } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import type { Message, Offer } from "../ui/message";
import { capitalise, listOf, plural } from "../ui/words";

const REPAIRS_OFFERED = 8;
const SUSPECTS_NAMED = 5;
/** Beyond this, marking the cells in which solutions differ would colour the whole board. */
const MOST_DIFFERING = 24;

/** `claim` is such as "have 4 in r1c3". */
function repairMessage(claim: string, cells: string[]): Message {
  const lines = [`Does your source ${claim}? If not, this is another puzzle: press Undo.`];
  return {
    tone: "warning",
    headline: "One solution, if the repair is right",
    lines,
    cells,
  };
}

function ruleOffer({
  cell,
  rule: index,
  type,
  text,
  remove,
  ...number
}: Extract<Repair, { rule: number }>): Offer {
  // The library's words for a new number are too long for a row of buttons.
  const renumbered = `${Object.values(number)[0]} for the ${type.replaceAll("-", " ")} at ${cell}`;
  const act = (): void => {
    if (analysis.isChecking) return;
    const shape = game.position.shape as Shape;
    const rules = shape.rules.flatMap((rule, at) =>
      at !== index ? rule : remove ? [] : { ...rule, ...number },
    );
    game.move({ ...setShape(game.position, { ...shape, rules }), entering: true, copying: false });
    const claim = remove ? "lack that rule" : `have ${renumbered}`;
    showFeedback({ message: repairMessage(claim, cell ? [cell] : []) });
  };
  return { label: `${remove ? capitalise(text) : renumbered}?`, cell: cell ?? undefined, act };
}

function repairOffer(repair: Repair): Offer {
  if ("rule" in repair) return ruleOffer(repair);
  const { cell: name, digit } = repair;
  const cell = game.geometry.numberOf(name);
  const undoing = game.position.givens[cell] ? "Empty" : "Free";
  return {
    label: digit ? `${symbolOf(digit)} in ${name}?` : `${undoing} ${name}?`,
    cell: name,
    act(): void {
      if (analysis.isChecking) return;
      const repaired = setGiven(game.position, cell, digit);
      game.move({ ...repaired, entering: true, copying: false, repaired: cell });
      input.place(cell);
    },
  };
}

/** The verdict alone. */
export function verdictMessage(verdict: Verdict): Message {
  const { status, limit_reached, summary, clashes, differing } = verdict;
  if (status !== "multiple") {
    const cells = [...clashes.flat(), ...(verdict.broken ?? []).flatMap((rule) => rule.cells)];
    return { tone: "bad", headline: "No solution", lines: [summary], cells };
  }
  const solutions = `${limit_reached ? "at least " : ""}${plural(verdict.count, "solution")}`;
  const lines = [
    `The puzzle has ${solutions}, which differ in ${plural(differing.length, "cell")}.`,
  ];
  return { tone: "warning", headline: "Several solutions", lines };
}

export function markDiffering(drawing: Drawing, { differing }: Verdict): void {
  if (differing.length > MOST_DIFFERING) return;
  const empty = differing
    .map(drawing.geometry.numberOf)
    .filter((cell) => !drawing.cells[cell].digit);
  addSign(drawing, "differs", empty);
}

/** The verdict, with every cell in which one change would make the puzzle proper. */
export function suspectsFeedback(verdict: Verdict): Feedback {
  const { lines = [], cells = [], ...message } = verdictMessage(verdict);
  const suspects = [...new Set(verdict.repairs.flatMap(({ cell }) => cell ?? []))];
  const named = listOf(suspects, SUSPECTS_NAMED);
  const advice =
    suspects.length > 0
      ? [
          `Compare the marked ${suspects.length === 1 ? "cell" : "cells"} with your source: ${named}.`,
          ...lines,
        ]
      : [...lines, verdict.advice, "Compare the whole grid with your source."];
  const offers = verdict.repairs.slice(0, REPAIRS_OFFERED).map(repairOffer);
  return {
    message: { ...message, lines: advice, cells: [...cells, ...suspects], offers },
    illustrate(drawing: Drawing): void {
      if (suspects.length === 0) markDiffering(drawing, verdict);
      addSign(drawing, "suspect", suspects);
    },
  };
}

/** What is said once a repair has made the puzzle proper, until the player has checked it. */
export function repairedFeedback(cell: number): Feedback {
  const digit = game.position.givens[cell];
  const name = game.geometry.nameOf(cell);
  const confirm = (): void => game.move({ ...game.position, repaired: null });
  return {
    message: {
      ...repairMessage(`have ${digit ? symbolOf(digit) : "nothing"} in ${name}`, [name]),
      offers: [{ label: "It does", cell: name, act: confirm }],
    },
    illustrate: (drawing) => addSign(drawing, "suspect", [cell]),
  };
}

/** Says why something cannot be done with an improper puzzle. */
export async function explainImproper(headline: string): Promise<void> {
  const puzzle = libraryPuzzle(game.position);
  const verdict = await withBusyMessage("Checking…", (engine) => engine.ask("check", puzzle));
  if (!verdict) return;
  const { message, illustrate } = suspectsFeedback(verdict);
  showFeedback({ message: { ...message, headline }, illustrate });
}
