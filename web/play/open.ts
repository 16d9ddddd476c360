// Opens puzzles from outside the game: a link, pasted text, a file or the generator.
import type { Puzzle, Reading } from "../engine/answers";
import { game, hasProgress } from "../game/game";
import { linkInAddress, removeLinkFromAddress } from "../game/link";
import { begin, type Position, samePuzzle } from "../game/position";
import { dropNote, note } from "../ui/notes";
import { showTab } from "../ui/tabs";
import { formatNumber } from "../ui/words";
import { hand } from "./hand";
import { remark, slowly } from "./remark";

const FAULTS_SHOWN = 3;
const LONGEST_TITLE = 80;

/** A puzzle that has been played before goes on from where it was left. */
export function openPosition(fresh: Position): void {
  const before = game.position;
  const known = [before, ...game.shelf].find((earlier) => samePuzzle(earlier, fresh));
  game.replace(known ?? fresh);
  if (known === before) return;
  hand.rest(0, false);
  if (hasProgress(before) && game.shelf[0] === before) {
    const act = (): void => openPosition(before);
    note("earlier", "Your earlier game is kept.", { label: "Go back", act });
  }
}

/** An improper puzzle opens with its givens unlocked, ready to be mended. */
async function openPuzzle(puzzle: Puzzle, title: string): Promise<void> {
  const { status } = await slowly("Opening…", (engine) => engine.ask("solve", puzzle));
  openPosition(begin(puzzle, title, status !== "unique"));
  if (status !== "unique") showTab("play");
}

function describeFaults({ faults }: Reading): string[] {
  const lines = faults.slice(0, FAULTS_SHOWN).map(({ line, fault }) => `Line ${line}: ${fault}.`);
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

function showUnreadable(headline: string, lines: string[]): void {
  remark({ message: { tone: "bad", headline, lines: [...lines, "The board is as it was."] } });
}

async function read(source: Blob, title: string, failure: string): Promise<void> {
  const reading = await slowly("Reading…", (engine) => engine.ask("read", source)).catch(
    () => null,
  );
  if (!reading) showUnreadable(failure, ["The browser could not read it. It may be a folder."]);
  else if (reading.puzzles.length > 0) await openOneOf(reading, 0, title);
  else if (reading.faults.length > 0) showUnreadable(failure, describeFaults(reading));
  else
    showUnreadable(failure, [
      "There is no puzzle in it. A puzzle has 81 cells, in a line or a grid.",
    ]);
}

export function openText(text: string): Promise<void> {
  return read(new Blob([text]), "Pasted puzzle", "That text cannot be opened");
}

export function openFile(file: File): Promise<void> {
  const title = file.name.replace(/\s/g, " ").slice(0, LONGEST_TITLE);
  return read(file, title, "That file cannot be opened");
}

export async function openLink(): Promise<void> {
  const address = location.href;
  const link = linkInAddress();
  const failure = "This link cannot be opened";
  if (link?.newer) showUnreadable(failure, ["It was made by a later version of Nonet."]);
  else if (link) await read(new Blob([link.text]), "Shared puzzle", failure);
  if (link) history.replaceState(null, "", address);
}

export async function generate(level: number, seed: bigint): Promise<void> {
  const { givens } = await slowly("Making a puzzle…", (engine) =>
    engine.ask("generate", level, seed),
  );
  if (givens) openPosition(begin({ givens }, `Puzzle ${seed}`));
  else showUnreadable("No puzzle was found", ["The search reached its limit. Try another seed."]);
}

export function startOpening(): void {
  addEventListener("hashchange", openLink);
  game.onChange((before) => {
    dropNote("earlier");
    if (samePuzzle(before, game.position)) return;
    dropNote("file");
    // A reload must not bring a link's puzzle back over a later one.
    removeLinkFromAddress();
  });
}
