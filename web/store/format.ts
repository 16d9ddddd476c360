// Saved games and lists of versions 2 and 3, as web/README.md describes them. Every later version
// must read these. The readers throw at whatever they do not understand.

import { ask, LEVELS } from "nonet";
import { type Shape, shapeOf } from "../base/geometry";
import { blank, parseDigits, parseSet, symbolOf, writeSet } from "../base/grid";
import { applyChange, type Change, firstPosition } from "../game/history";
import {
  begin,
  DIGIT_LAYERS,
  FIELDS,
  hasProgress,
  LAYERS,
  type Layer,
  libraryPuzzle,
  MARK_COLOURS,
  type Position,
} from "../game/position";
import { type GameRecord, ORIGINS, type Origin } from "../game/record";

export const VERSION = 3;

export interface Fault {
  line: number;
  error: string;
}

/** The records of a file. One that could not be read keeps its place. */
export interface PuzzleList {
  title: string;
  /** False when the file has more records than were read. */
  whole: boolean;
  entries: (Position | Fault)[];
}

/** As JSON.parse gives it. */
export type Json = ReturnType<typeof JSON.parse>;

function check(condition: unknown): void {
  if (!condition) throw new SyntaxError("not a saved game");
}

function matching(value: unknown, form: RegExp): string {
  check(typeof value === "string" && form.test(value));
  return value as string;
}

const mapValues = (object: Json, map: (value: Json, key: string) => unknown): Json =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

/** Version 2 has `rubbed` for `hidden`. */
const upgraded = ({ rubbed, ...fields }: Json): Json =>
  rubbed === undefined ? fields : { ...fields, hidden: rubbed };

const isLayer = (key: string): key is Layer => LAYERS.includes(key as Layer);
const holdsDigits = (layer: Layer): boolean => DIGIT_LAYERS.some((key) => key === layer);

function writeCell(layer: Layer, value: number): string {
  return holdsDigits(layer) ? symbolOf(value) : writeSet(value);
}

function readCell(layer: Layer, text: unknown): number {
  if (holdsDigits(layer)) return parseDigits(matching(text, /^[.1-9A-P]$/))[0];
  return parseSet(matching(text, /^[1-9A-P]{0,25}$/));
}

function writeLayer(layer: Layer, values: readonly number[]): string {
  return values.map((value) => writeCell(layer, value)).join(holdsDigits(layer) ? "" : ",");
}

function readLayer(layer: Layer, text: string): number[] {
  const cells = text.split(holdsDigits(layer) ? "" : ",");
  return cells.map((cell) => readCell(layer, cell));
}

const readShape = (fields: Json): Shape | undefined => (fields ? shapeOf(fields) : undefined);

/** A layer that holds nothing is left out. */
function writePosition(position: Position): Json {
  return mapValues(position, (value, key) => {
    if (!isLayer(key) || !value) return value;
    return key === "givens" || key === "allowed" || value.some(Boolean)
      ? writeLayer(key, value)
      : undefined;
  });
}

function checked(position: Position): Position {
  const { title, entering, copying, repaired, shape, givens, player, solver } = position;
  const size = shape?.size ?? 9;
  matching(title, /^.{0,200}$/);
  check(typeof entering === "boolean" && typeof copying === "boolean");
  check(repaired === null || (Number.isInteger(repaired) && repaired in givens));
  for (const key of LAYERS) {
    const most =
      key === "cellColours" ? MARK_COLOURS.length : holdsDigits(key) ? size : 2 ** size - 1;
    const layer = position[key] ?? givens;
    check(layer.length === size * size && layer.every((value) => value <= most));
  }
  check(givens.every((given, cell) => +!given + +!player[cell] + +!solver[cell] >= 2));
  return position;
}

/** Also reads those of versions 1 and 2, which lack some fields. */
export function readPosition(written: Json): Position {
  const fields = upgraded(written);
  const givens = readLayer("givens", fields.givens);
  const layers = LAYERS.map((key) => {
    if (fields[key] !== undefined) return [key, readLayer(key, fields[key])];
    return [key, key === "allowed" ? undefined : blank(givens)];
  });
  const position = checked({
    title: fields.title,
    entering: fields.entering === true,
    copying: fields.copying === true,
    repaired: fields.repaired ?? null,
    shape: readShape(fields.shape),
    ...Object.fromEntries(layers),
  });
  // Only the library can tell whether rules are sound, and it throws if they are not.
  if (position.shape) ask("convert", {}, libraryPuzzle(position));
  return position;
}

function writeChange(change: Change): Json {
  return mapValues(change, (value, key) =>
    isLayer(key) ? mapValues(value, (held) => writeCell(key, held)) : (value ?? null),
  );
}

function readChange(change: Json): Change {
  return mapValues(upgraded(change), (value, key) => {
    if (isLayer(key)) return mapValues(value, (held) => readCell(key, held));
    check(FIELDS.some((field) => field === key));
    return key === "shape" ? readShape(value) : value;
  });
}

function readChanges(changes: Json[], position: Position): Change[] {
  const read = changes.map(readChange);
  read.reduceRight<Position>((at, change) => checked(applyChange(at, change)), position);
  return read;
}

export function writeGame(game: GameRecord): string {
  const { origin, seconds, played, level, source, revisions } = game;
  const [past, future] = [game.past, game.future].map((changes) => changes.map(writeChange));
  const position = writePosition(game.position);
  const about = { origin, seconds, played, level, source, revisions };
  return JSON.stringify({ version: VERSION, position, ...about, past, future });
}

/** Version 2 did not say. A game that came from version 1 has a "-" in its id, and is the player's. */
function originOf(first: Position, id: string): Origin {
  if (first.title.startsWith("Practice: ")) return "practice";
  const isOwn = !hasProgress(first) || id.includes("-") || first.title === "From a picture";
  return isOwn ? "own" : "shared";
}

const isKnownVersion = (version: unknown): boolean => version === 2 || version === VERSION;

export function readGame(fields: Json, id: string): GameRecord {
  const { version, seconds = 0, played, level, source, revisions } = fields;
  check(isKnownVersion(version) && typeof played === "number" && !Number.isNaN(+new Date(played)));
  check(level === undefined || LEVELS.includes(level));
  check(
    source === undefined || (typeof source.list === "string" && Number.isInteger(source.index)),
  );
  check(Array.isArray(revisions) && Number.isFinite(seconds) && seconds >= 0);
  const position = readPosition(fields.position);
  const [past, future] = [fields.past, fields.future].map((all) => readChanges(all, position));
  const origin = fields.origin ?? originOf(firstPosition({ position, past, future }), id);
  check(ORIGINS.includes(origin));
  return { id, origin, seconds, played, level, source, revisions, position, past, future };
}

export function writeList({ title, whole, entries }: PuzzleList): string {
  const written = entries.map((entry) => {
    if ("error" in entry) return entry;
    return entry.shape || entry.allowed || hasProgress(entry)
      ? writePosition(entry)
      : writeLayer("givens", entry.givens);
  });
  return JSON.stringify({ version: VERSION, title, whole, entries: written });
}

export function readList({ version, title, whole, entries }: Json): PuzzleList {
  check(isKnownVersion(version));
  const readEntry = (entry: Json): Position | Fault => {
    if (typeof entry === "string")
      return checked(begin({ givens: readLayer("givens", entry) }, title));
    if (!("error" in entry)) return readPosition(entry);
    return { line: Number(entry.line), error: String(entry.error) };
  };
  return { title, whole: whole === true, entries: entries.map(readEntry) };
}
