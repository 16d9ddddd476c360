// What the card says when nothing has been asked. It follows from the position alone, so it is the
// same after Undo, a reload or a visit to Watch.

import type { Verdict } from "nonet";
import { countFilled, type Digits, symbolOf } from "../base/grid";
import { addSign, type Drawing } from "../board/drawing";
import { firstPosition } from "../game/history";
import { digitAt, emptyCellCount, hasProgress, isBlank } from "../game/position";
import { analysis, CHECK_SECONDS } from "../state/analysis";
import { editGivens } from "../state/editing";
import type { Feedback } from "../state/feedback";
import { game } from "../state/game";
import { input } from "../state/input";
import { isTouchScreen } from "../ui/devices";
import { byId } from "../ui/dom";
import type { Message } from "../ui/message";
import { listOf, plural } from "../ui/words";
import { cageLines, howToPlay, toolMessage } from "./playing";
import { markDiffering, repairedFeedback, suspectsFeedback, verdictMessage } from "./suspects";

const info = (headline: string, ...lines: string[]): Message => ({ tone: "info", headline, lines });

const UNDECIDED: Message = {
  tone: "warning",
  headline: "Not known",
  lines: [
    `${CHECK_SECONDS} seconds were not enough to tell whether it has one solution. Solve searches on.`,
  ],
};

const USE_PICTURE = {
  label: "Read it from a picture",
  minor: true,
  act: (): void => byId("new-picture").click(),
};

function howToEnter(): Message {
  if (input.setting.chooser === "digit first")
    return info("Enter a puzzle", "Press a digit and then its cells, or use Paste.");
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
  const { givens } = game.position;
  const maySlip = verdict.repairs.some(({ cell }) => cell && givens[game.geometry.numberOf(cell)]);
  const message = info(
    "Several solutions",
    "Keep going: it needs more givens to have just one.",
    maySlip || !verdict.limit_reached ? "If they are all in, one is mistyped or out of place." : "",
  );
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
  const offers = game.position.shape ? [] : [USE_PICTURE];
  if (isBlank(game.position)) return { message: { ...howToEnter(), offers } };
  if (!verdict) return { message: analysis.isUndecided ? UNDECIDED : info("Checking…") };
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
      for (const cell of cells) drawing.cells[cell].badge = symbolOf(rival[cell]);
    },
  };
}

function solved(): Message {
  const { player, solver, shape } = game.position;
  const first = game.record.origin === "shared" ? firstPosition(game.record).player : [];
  const came = player.filter((digit, cell) => digit && digit === first[cell]).length;
  const [own, helped] = [countFilled(player) - came, countFilled(solver)];
  const others = [
    came && `${plural(came, "digit")} that came with the position`,
    helped && `${plural(helped, "digit")} from the solver`,
  ].filter((words) => words !== 0);
  if (own <= helped) {
    const bySolver = `The solver filled ${plural(helped, "cell")}.`;
    const line = helped ? bySolver : came ? "It came solved." : "Every cell is given.";
    return { tone: "good", headline: "Solved", lines: [line] };
  }
  const share = others.length > 0 ? `with ${listOf(others)}` : "all by yourself";
  const rules = shape ? "Every rule holds." : "Every row, column and box holds 1 to 9.";
  const lines = [`${rules} You filled ${plural(own, "cell")}, ${share}.`];
  return { tone: "good", headline: "Solved. Well done!", lines };
}

function finished(): Feedback {
  const { repaired } = game.position;
  const verdict = analysis.currentVerdict;
  if (analysis.rival) return oneOfSeveral(analysis.rival);
  if (verdict?.status === "unique")
    return repaired === null ? { message: solved() } : repairedFeedback(repaired);
  if (analysis.isChecking) return { message: info("Checking…") };
  if (verdict) return { message: verdictMessage(verdict) };
  const { lines = [], ...message } = solved();
  return {
    message: { ...message, lines: [...lines, "Whether it has other solutions is not known."] },
  };
}

function clash(): Message {
  const { first_clash, broken, clashing: cells } = analysis.survey;
  if (broken && !first_clash)
    return { tone: "bad", headline: "A rule is broken", lines: [broken], cells };
  if (!first_clash) {
    const lines = [`The puzzle’s own pencil marks rule out the digit in ${cells[0]}.`];
    return { tone: "bad", headline: "Not a candidate", lines, cells };
  }
  const { first, second, digit, unit } = first_clash;
  const lines = [`${first} and ${second} both hold ${symbolOf(digit)}.`];
  return { tone: "bad", headline: `Two ${symbolOf(digit)}s in ${unit}`, lines, cells };
}

function playing(): Message {
  const { position } = game;
  if (analysis.survey.clashing.length > 0) return clash();
  const cages = cageLines();
  const tool = toolMessage();
  if (tool) return cages.length > 0 ? { ...tool, lines: cages } : tool;
  if (!hasProgress(position) && cages.length === 0) return howToPlay();
  const advice = "Stuck? Hint shows where to look before it gives anything away.";
  return info(
    `${plural(emptyCellCount(position), "cell")} to go`,
    ...(cages.length > 0 ? cages : [advice]),
  );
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
