// What the card says when nothing has been asked. It follows from the position alone, so it is the
// same after Undo, a reload or a visit to Watch.

import type { Verdict } from "nonet";
import { countFilled, type Digits, symbolOf } from "../base/grid";
import { addSign, type Drawing } from "../board/drawing";
import { options } from "../game/options";
import { digitAt, emptyCellCount, hasProgress, isBlank } from "../game/position";
import { analysis } from "../state/analysis";
import { cursor } from "../state/cursor";
import { editGivens } from "../state/editing";
import type { Feedback } from "../state/feedback";
import { game } from "../state/game";
import { isTouchScreen } from "../ui/devices";
import { byId } from "../ui/dom";
import type { Message } from "../ui/message";
import { listOf, plural } from "../ui/words";
import { markDiffering, repairedFeedback, suspectsFeedback, verdictMessage } from "./suspects";

const info = (headline: string, ...lines: string[]): Message => ({ tone: "info", headline, lines });

const allDigits = (): string => `1 to ${symbolOf(game.geometry.size)}`;

const USE_PICTURE = {
  label: "Read it from a picture",
  minor: true,
  act: (): void => byId("new-picture").click(),
};

function howToEnter(): Message {
  if (isTouchScreen())
    return info("Enter a puzzle", "Press a cell and pick its digit, or use Paste.");
  return info(
    "Enter a puzzle",
    "Type it row by row, with 0, a dot or a space for an empty cell. Or press a cell and pick a digit.",
    "You can also paste a puzzle, or drop a file here.",
  );
}

/** Suspects would only mislead while givens are still to come. */
function stillCopying(verdict: Verdict): Feedback {
  const act = (): void => game.move({ ...game.position, copying: false });
  const offers = [{ label: "That is all of it", act }];
  if (verdict.status === "unsolvable") return { message: { ...verdictMessage(verdict), offers } };
  const message = info("Several solutions", "Keep going: it needs more givens to have just one.");
  return {
    message:
      verdict.repairs.length > 0 || !verdict.limit_reached ? { ...message, offers } : message,
    illustrate: (drawing) => markDiffering(drawing, verdict),
  };
}

function entered(verdict: Verdict): Feedback {
  const { copying, repaired } = game.position;
  if (verdict.status !== "unique")
    return copying ? stillCopying(verdict) : suspectsFeedback(verdict);
  if (repaired !== null) return repairedFeedback(repaired);
  const lines = ["The puzzle is proper. Play it, solve it, or watch it being solved."];
  return { message: { tone: "good", headline: "One solution", lines } };
}

function entering(): Feedback {
  const { verdict } = analysis;
  if (isBlank(game.position)) return { message: { ...howToEnter(), offers: [USE_PICTURE] } };
  if (!verdict) return { message: info("Checking…") };
  const { message, illustrate } = entered(verdict);
  const aside = plural(countFilled(game.position.givens), "given");
  return { message: { ...message, aside }, illustrate };
}

function oneOfSeveral(rival: Digits): Feedback {
  const cells = game.geometry.cells.filter((cell) => digitAt(game.position, cell) !== rival[cell]);
  const names = cells.map(game.geometry.nameOf);
  return {
    message: {
      tone: "warning",
      headline: "One of several solutions",
      lines: [
        `Another differs in ${plural(cells.length, "cell")}: ${listOf(names)}.`,
        "Its digits are in the corners of those cells.",
      ],
      cells: names,
      offers: [
        { label: game.position.copying ? "Go on entering" : "Check the givens", act: editGivens },
      ],
    },
    illustrate(drawing: Drawing): void {
      addSign(drawing, "differs", cells);
      for (const cell of cells) drawing.cells[cell].badge = rival[cell];
    },
  };
}

function solved(): Message {
  const { player, solver } = game.position;
  const [own, helped] = [countFilled(player), countFilled(solver)];
  if (own <= helped) {
    const lines = [
      helped ? `The solver filled ${plural(helped, "cell")}.` : "Every cell is given.",
    ];
    return { tone: "good", headline: "Solved", lines };
  }
  const share = helped ? `with ${plural(helped, "digit")} from the solver` : "all by yourself";
  const lines = [
    `Every row, column and box holds ${allDigits()}. You filled ${plural(own, "cell")}, ${share}.`,
  ];
  return { tone: "good", headline: "Solved. Well done!", lines };
}

function finished(): Feedback {
  const { repaired } = game.position;
  if (analysis.rival) return oneOfSeveral(analysis.rival);
  if (analysis.currentVerdict?.status !== "unique") return { message: info("Checking…") };
  return repaired === null ? { message: solved() } : repairedFeedback(repaired);
}

function clash(): Message {
  const { first_clash, clashing: cells } = analysis.survey;
  if (!first_clash) {
    const lines = [`The puzzle’s own pencil marks rule out the digit in ${cells[0]}.`];
    return { tone: "bad", headline: "Not a candidate", lines, cells };
  }
  const { first, second, digit, unit } = first_clash;
  const lines = [`${first} and ${second} both hold ${digit}.`];
  return { tone: "bad", headline: `Two ${digit}s in ${unit}`, lines, cells };
}

function playing(): Message {
  const { position } = game;
  if (analysis.survey.clashing.length > 0) return clash();
  if (cursor.held !== null) {
    const doing = cursor.held
      ? `${cursor.pencil ? "Marking" : "Writing"} ${cursor.held}`
      : "Erasing";
    return info(doing, "Press the cells that you want. Press the pad’s key again to stop.");
  }
  if (cursor.pencil) {
    return info("Pencil marks", "Digits go in as small marks, to note what a cell might hold.");
  }
  if (hasProgress(position)) {
    const headline = `${plural(emptyCellCount(position), "cell")} to go`;
    return info(headline, "Stuck? Hint shows where to look before it gives anything away.");
  }
  const how = options.digitPad
    ? "Press a cell and then a digit, or a digit and then its cells."
    : `Press a cell and pick a digit from the ring${isTouchScreen() ? "" : ", or type it"}.`;
  return info("Your move", `Fill every row, column and box with ${allDigits()}.`, how);
}

export function status(): Feedback {
  const { position } = game;
  const verdict = analysis.currentVerdict;
  if (analysis.survey.finished && (!position.entering || position.solver.some(Boolean))) {
    return finished();
  }
  if (position.entering) return entering();
  if (!verdict || verdict.status === "unique") return { message: playing() };
  // Someone who plays an improper puzzle on purpose still wants to hear of a clash.
  const isPlayable = verdict.status === "multiple" && analysis.survey.clashing.length > 0;
  return isPlayable ? { message: clash() } : suspectsFeedback(verdict);
}
