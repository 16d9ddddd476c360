// What the status card says when nothing has been asked: how the puzzle and the game stand.
import type { Candidate, Verdict } from "nonet";
import { analysis } from "../game/analysis";
import { game } from "../game/game";
import { digitsOf, hasProgress, libraryPuzzle, setGiven } from "../game/position";
import { cellNamed, countFilled } from "../grid";
import type { Message, Offer } from "../ui/message";
import { count } from "../ui/words";
import { cursor } from "./cursor";
import { remark, withBusyMessage } from "./remark";

const REPAIRS_OFFERED = 8;

const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

/** A puzzle that is so far from proper is being typed in, and has no slip to point out. */
function isUnfinished({ limit_reached, repairs }: Verdict): boolean {
  return game.position.entering && limit_reached && repairs.length === 0;
}

function repairOffer({ cell: name, digit }: Candidate): Offer {
  const cell = cellNamed(name);
  const undoing = game.position.givens[cell] ? "Empty" : "Free";
  return {
    label: digit ? `${digit} in ${name}` : `${undoing} ${name}`,
    cell,
    act(): void {
      if (!analysis.verdictIsCurrent) return;
      game.move(setGiven(game.position, cell, digit));
      cursor.place(cell);
    },
  };
}

function improper(verdict: Verdict): Message {
  const several = verdict.status === "multiple";
  return {
    tone: several ? "warning" : "bad",
    headline: several ? "Several solutions" : "No solution",
    lines: [verdict.summary, verdict.advice],
    offers: verdict.repairs.slice(0, REPAIRS_OFFERED).map(repairOffer),
  };
}

/** Says why something cannot be done with an improper puzzle. */
export async function explainImproper(headline: string): Promise<void> {
  const puzzle = libraryPuzzle(game.position);
  const verdict = await withBusyMessage("Checking…", (engine) => engine.ask("check", puzzle));
  remark({ message: { ...improper(verdict), headline } });
}

function entering(): Message {
  const { verdict } = analysis;
  const { givens, allowed } = game.position;
  if (!verdict || !(allowed || givens.some(Boolean))) {
    const lines = hasKeyboard()
      ? [
          "Type it row by row, with 0, a dot or a space for an empty cell. Or press a cell and pick a digit.",
          "You can also paste a puzzle, or drop a file here.",
        ]
      : ["Press a cell and pick its digit, or use Paste."];
    return { tone: "info", headline: "Enter a puzzle", lines };
  }
  const aside = count(countFilled(givens), "given");
  if (verdict.status === "unique") {
    const lines = ["The puzzle is proper. Play it, solve it, or watch it being solved."];
    return { tone: "good", headline: "One solution", aside, lines };
  }
  if (isUnfinished(verdict)) {
    const lines = ["Keep going: it needs more givens before it has just one."];
    return { tone: "info", headline: "Several solutions", aside, lines };
  }
  return { ...improper(verdict), aside };
}

function finished(): Message {
  const { player, solver } = game.position;
  const [own, helped] = [countFilled(player), countFilled(solver)];
  if (own <= helped) {
    const lines = [helped ? `The solver filled ${count(helped, "cell")}.` : "Every cell is given."];
    return { tone: "good", headline: "Solved", lines };
  }
  const share = helped ? `with ${count(helped, "digit")} from the solver` : "all by yourself";
  const lines = [
    `Every row, column and box holds 1 to 9. You filled ${count(own, "cell")}, ${share}.`,
  ];
  return { tone: "good", headline: "Solved. Well done!", lines };
}

function playing(): Message {
  const { position } = game;
  const { verdict, survey } = analysis;
  if (survey.finished) return finished();
  if (verdict && analysis.verdictIsCurrent && verdict.status !== "unique") return improper(verdict);
  if (survey.first_clash) {
    const { first, second, digit, unit } = survey.first_clash;
    const lines = [`${first} and ${second} both hold ${digit}.`];
    return { tone: "bad", headline: `Two ${digit}s in ${unit}`, lines };
  }
  if (survey.clashing.length > 0) {
    const lines = [`The puzzle’s own pencil marks rule out the digit in ${survey.clashing[0]}.`];
    return { tone: "bad", headline: "Not a candidate", lines };
  }
  if (cursor.pencil) {
    const lines = ["Digits go in as small marks, to note what a cell might hold."];
    return { tone: "info", headline: "Pencil marks", lines };
  }
  if (hasProgress(position)) {
    const headline = `${count(81 - countFilled(digitsOf(position)), "cell")} to go`;
    const lines = ["Stuck? Hint shows where to look before it gives anything away."];
    return { tone: "info", headline, lines };
  }
  const lines = ["Fill every row, column and box with 1 to 9."];
  lines.push(
    `Press a cell and pick a digit from the ring${hasKeyboard() ? ", or just type" : ""}.`,
  );
  return { tone: "info", headline: "Your move", lines };
}

export function statusMessage(): Message {
  return game.position.entering ? entering() : playing();
}
