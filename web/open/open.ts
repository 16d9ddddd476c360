// Opens puzzles from outside the game: a link, pasted text, a file or the generator.

import type { Options } from "nonet";
import { fragmentIn, readFragment, SHARED_TITLE, withLinkDetails } from "../game/link";
import { hasProgress, libraryPuzzle, type Position, titleFrom } from "../game/position";
import { positionOf } from "../game/reading";
import type { Source } from "../game/record";
import { showFeedback, whileOpening } from "../state/feedback";
import { game, store } from "../state/game";
import { mergeGames } from "../state/keeping";
import { isArchive } from "../store/archive";
import type { Fault, PuzzleList } from "../store/format";
import { isPicture } from "../ui/devices";
import { startHistory } from "../ui/history";
import { showTab } from "../ui/tabs";
import { capitalise, formatNumber } from "../ui/words";
import { hasNewLink, type Opening, openPosition, showEntry, switchTo } from "./navigation";

const FAULTS_SHOWN = 3;
/** Of a larger file only so much is read, which is far more than the puzzles that are offered. */
const MOST_MEGABYTES = 16;

/** Beyond the classic, a puzzle that takes longer to solve opens as if it were proper. */
const VERDICT_MILLISECONDS = 700;

const isFault = (entry: Position | Fault): entry is Fault => "error" in entry;

/** An improper puzzle that nobody has begun opens with its givens unlocked, ready to be mended. */
export async function openPuzzle(position: Position, opening?: Opening): Promise<void> {
  const { status } = await whileOpening("Opening…", (engine) =>
    engine.ask("solve", libraryPuzzle(position), position.shape && VERDICT_MILLISECONDS),
  );
  const isImproper = status === "multiple" || status === "unsolvable";
  openPosition({ ...position, entering: isImproper && !hasProgress(position) }, opening);
  if (game.position.entering) showTab("play");
}

function describeFaults(faults: Fault[]): string[] {
  const lines = faults
    .slice(0, FAULTS_SHOWN)
    .map(({ line, error }) => `Line ${formatNumber(line)}: ${error}.`);
  return faults.length > FAULTS_SHOWN ? [...lines, "More faults follow."] : lines;
}

function showFailure(headline: string, lines: string[]): void {
  showFeedback({
    message: { tone: "bad", headline, lines: [...lines, "The board is as it was."] },
  });
}

function showSkipped(headline: string, faults: Fault[]): void {
  if (faults.length === 0) return;
  showFeedback({ message: { tone: "warning", headline, lines: describeFaults(faults) } });
}

/** The records from `first` up to this one could not be read, and were passed over. */
export async function openFromList(source: Source, first = source.index): Promise<void> {
  const { index } = source;
  const entries = store.list(source.list)?.entries ?? [];
  const entry = entries[index];
  if (!entry) return;
  if (isFault(entry)) {
    return showFailure(
      `Puzzle ${formatNumber(index + 1)} could not be read`,
      describeFaults([entry]),
    );
  }
  const earlier = store.from(source);
  if (earlier) switchTo(earlier);
  else await openPuzzle(entry, { source });
  const between = entries.slice(Math.min(first, index), Math.max(first, index) + 1);
  showSkipped("Passed over what could not be read", between.filter(isFault));
}

async function readList(input: string | File, title: string, isLink: boolean): Promise<PuzzleList> {
  const most = MOST_MEGABYTES * 1e6;
  const isText = typeof input === "string";
  // The worker gets bytes, since on file:// WebKit does not let it read a Blob.
  const bytes = isText
    ? new TextEncoder().encode(input)
    : new Uint8Array(await input.slice(0, most).arrayBuffer());
  const partial = !isText && input.size > most;
  const { records, whole } = await whileOpening("Reading…", (engine) =>
    engine.ask("read", bytes, partial),
  );
  const entries = records.map((record) =>
    "error" in record
      ? { line: record.line, error: record.error }
      : positionOf(record, title, isLink),
  );
  return { title, whole, entries };
}

function whyEmpty({ entries, whole }: PuzzleList): string[] {
  if (entries.length > 0) return describeFaults(entries.filter(isFault));
  if (!whole) return [`Its first ${MOST_MEGABYTES} MB hold no puzzle.`];
  return ["It holds no puzzle: a classic one takes 81 cells, in a line or a grid."];
}

async function open(
  input: string | File,
  title: string,
  failure: string,
  link?: { fragment: string; opening: Opening },
): Promise<void> {
  const list = await readList(input, title, link !== undefined).catch(() => null);
  if (!list) return showFailure(failure, ["The browser could not read it."]);
  const puzzles = list.entries.filter((entry): entry is Position => !isFault(entry));
  if (puzzles.length === 0) return showFailure(failure, whyEmpty(list));
  if (link) {
    const [first] = puzzles;
    const named = hasProgress(first) ? { ...first, title: "Shared position" } : first;
    await openPuzzle(withLinkDetails(named, link.fragment), link.opening);
  } else if (puzzles.length === 1) {
    await openPuzzle(puzzles[0]);
  } else {
    await openFromList({ list: store.saveList(list), index: list.entries.indexOf(puzzles[0]) });
  }
  showSkipped("Not all of it could be read", list.entries.filter(isFault));
}

export function openText(text: string): Promise<void> {
  if (isArchive(text)) return mergeGames(new Blob([text]));
  const fragment = fragmentIn(text);
  if (fragment) return openFragment(fragment, {});
  return open(text, "Pasted puzzle", "That text cannot be opened");
}

let openPicture: (file: File) => Promise<void>;

export function onPicture(opener: typeof openPicture): void {
  openPicture = opener;
}

export async function openFile(file: File): Promise<void> {
  if (isPicture(file)) return openPicture(file);
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  if (isArchive(start)) return mergeGames(file);
  return open(file, titleFrom(file.name), "That file cannot be opened");
}

async function openFragment(fragment: string, opening: Opening): Promise<void> {
  const link = readFragment(fragment);
  if (!link) return;
  const failure = "This link cannot be opened";
  if (link.newer) return showFailure(failure, ["It was made by a later version of Nonet."]);
  await open(link.text, SHARED_TITLE, failure, { fragment, opening });
}

export async function openLink(): Promise<void> {
  if (hasNewLink()) await openFragment(location.hash, { link: location.hash });
}

export async function generate(options: Options, title: string): Promise<void> {
  const made = await whileOpening("Making a puzzle…", (engine) => engine.ask("generate", options));
  if (typeof made === "string") showFailure("There is no such puzzle", [`${capitalise(made)}.`]);
  else if (made) openPosition(positionOf(made, title));
  else
    showFailure("No puzzle was found", [
      "The search reached its limit. Try another seed or level.",
    ]);
}

/** Back, Forward, and a link that is followed in this tab. */
export function startOpening(): void {
  startHistory(() => {
    showEntry();
    openLink();
  });
}
