// Opens puzzles from outside the game: a link, pasted text, a file or the generator.
import type { Level } from "nonet";
import { game } from "../game/game";
import { linkInAddress, removeLinkFromAddress } from "../game/link";
import {
  begin,
  digitsOf,
  hasProgress,
  libraryPuzzle,
  type Position,
  type Puzzle,
  samePuzzle,
} from "../game/position";
import { parseCandidateLine, parseDigits } from "../grid";
import { dropNote, note } from "../ui/notes";
import { showTab } from "../ui/tabs";
import { formatNumber } from "../ui/words";
import { cursor } from "./cursor";
import { remark, withBusyMessage } from "./remark";

const FAULTS_SHOWN = 3;
const LONGEST_TITLE = 80;
/** Of a larger file only so much is read, which is far more than the puzzles that are offered. */
const MOST_MEGABYTES = 16;

interface Reading {
  puzzles: Puzzle[];
  faults: { line: number; error: string }[];
  /** False when the input has more records than were read. */
  whole: boolean;
}

/** Turns to another game, and offers the way back to one that was under way. */
export function switchTo(position: Position): void {
  const before = game.position;
  game.replace(position);
  cursor.place(0, false);
  if (hasProgress(before) && game.earlierGames()[0] === before) {
    note("earlier", "Your earlier game is kept.", {
      label: "Go back",
      act: () => switchTo(before),
    });
  }
}

/** A puzzle that the player has begun goes on from where it was left. */
function openPosition(fresh: Position): void {
  const begun = [game.position, ...game.earlierGames()].find(
    (earlier) =>
      samePuzzle(earlier, fresh) && hasProgress(earlier) && digitsOf(earlier).includes(0),
  );
  switchTo(begun ?? fresh);
  if (begun) {
    const again = { label: "Start again", act: (): void => game.move(fresh) };
    note("begun", "You had begun this puzzle.", again);
  }
}

/** An improper puzzle opens with its givens unlocked, ready to be mended. */
async function openPuzzle(puzzle: Puzzle, title: string): Promise<void> {
  const { status } = await withBusyMessage("Opening…", (engine) =>
    engine.ask("solve", libraryPuzzle(puzzle)),
  );
  openPosition(begin(puzzle, title, status !== "unique"));
  if (status !== "unique") showTab("play");
}

function describeFaults({ faults }: Reading): string[] {
  const lines = faults.slice(0, FAULTS_SHOWN).map(({ line, error }) => `Line ${line}: ${error}.`);
  return faults.length > FAULTS_SHOWN ? [...lines, "More faults follow."] : lines;
}

async function openOneOf(reading: Reading, index: number, title: string): Promise<void> {
  const { puzzles, faults, whole } = reading;
  await openPuzzle(puzzles[index], title);
  if (puzzles.length > 1) {
    const total = `${whole ? "" : "the first "}${formatNumber(puzzles.length)}`;
    const act = (): void => void openOneOf(reading, (index + 1) % puzzles.length, title);
    note("file", `This is puzzle ${index + 1} of ${total}.`, { label: "Next", act });
  }
  if (faults.length > 0 && index === 0) {
    const lines = [...describeFaults(reading), "The first puzzle that could be read is open."];
    remark({ message: { tone: "warning", headline: "Not all of it could be read", lines } });
  }
}

function showFailure(headline: string, lines: string[]): void {
  remark({ message: { tone: "bad", headline, lines: [...lines, "The board is as it was."] } });
}

async function readPuzzles(source: string | File): Promise<Reading> {
  const most = MOST_MEGABYTES * 1e6;
  const isText = typeof source === "string";
  // The worker gets bytes, since on file:// WebKit does not let it read a Blob.
  const bytes = isText
    ? new TextEncoder().encode(source)
    : new Uint8Array(await source.slice(0, most).arrayBuffer());
  const partial = !isText && source.size > most;
  const { records, whole } = await withBusyMessage("Reading…", (engine) =>
    engine.ask("read", bytes, partial),
  );
  const reading: Reading = { puzzles: [], faults: [], whole };
  for (const record of records) {
    if ("error" in record) {
      reading.faults.push(record);
    } else {
      const allowed = record.candidates ? parseCandidateLine(record.candidates) : undefined;
      reading.puzzles.push({ givens: parseDigits(record.puzzle), allowed });
    }
  }
  return reading;
}

/** Null, once the player has been told why, if the source holds no puzzle. */
async function read(source: string | File, failure: string): Promise<Reading | null> {
  const reading = await readPuzzles(source).catch(() => null);
  if (reading?.puzzles.length) return reading;
  if (!reading) showFailure(failure, ["The browser could not read it."]);
  else if (reading.faults.length > 0) showFailure(failure, describeFaults(reading));
  else if (!reading.whole) showFailure(failure, [`Its first ${MOST_MEGABYTES} MB hold no puzzle.`]);
  else showFailure(failure, ["It holds no puzzle: that takes 81 cells, in a line or a grid."]);
  return null;
}

export async function openText(text: string): Promise<void> {
  const reading = await read(text, "That text cannot be opened");
  if (reading) await openOneOf(reading, 0, "Pasted puzzle");
}

export async function openFile(file: File): Promise<void> {
  const reading = await read(file, "That file cannot be opened");
  if (reading) await openOneOf(reading, 0, file.name.replace(/\s/g, " ").slice(0, LONGEST_TITLE));
}

export async function openLink(): Promise<void> {
  const address = location.href;
  const link = linkInAddress();
  const failure = "This link cannot be opened";
  if (link?.newer) return showFailure(failure, ["It was made by a later version of Nonet."]);
  const reading = link && (await read(link.text, failure));
  // A reload finds the link's puzzle already in play.
  if (!reading || samePuzzle(reading.puzzles[0], game.position)) return;
  await openOneOf(reading, 0, "Shared puzzle");
  history.replaceState(null, "", address);
}

export async function generate(difficulty: Level, seed: bigint): Promise<void> {
  const made = await withBusyMessage("Making a puzzle…", (engine) =>
    engine.ask("generateOne", { difficulty, seed }),
  );
  if ("puzzle" in made) openPosition(begin({ givens: parseDigits(made.puzzle) }, `Puzzle ${seed}`));
  else showFailure("No puzzle was found", ["The search reached its limit. Try another seed."]);
}

export function startOpening(): void {
  addEventListener("hashchange", openLink);
  game.onChange((before) => {
    dropNote("earlier");
    dropNote("begun");
    if (samePuzzle(before, game.position)) return;
    dropNote("file");
    // A reload must not bring a link's puzzle back over a later one.
    removeLinkFromAddress();
  });
}
