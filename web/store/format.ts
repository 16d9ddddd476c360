// Saved games and lists of version 2, as docs/page.md describes them. Every later version must
// read these. The readers throw at whatever they do not understand.

import { LEVELS } from "nonet";
import { NO_GIVENS } from "../base/geometry";
import { parseDigits, parseSet, symbolOf, writeSet } from "../base/grid";
import { applyChange, type Change } from "../game/history";
import {
  begin,
  DIGIT_LAYERS,
  FIELDS,
  hasProgress,
  LAYERS,
  type Layer,
  type Position,
} from "../game/position";
import type { GameRecord } from "../game/record";

export const VERSION = 2;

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

/** The format has `rubbed` for a position's `hidden`. */
const renamed = (object: Json, from: string, to: string): Json =>
  Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key === from ? to : key, value]),
  );

const isLayer = (key: string): key is Layer => LAYERS.includes(key as Layer);
const holdsDigits = (layer: Layer): boolean => DIGIT_LAYERS.some((key) => key === layer);

function writeCell(layer: Layer, value: number): string {
  return holdsDigits(layer) ? symbolOf(value) : writeSet(value);
}

function readCell(layer: Layer, text: unknown): number {
  if (holdsDigits(layer)) return parseDigits(matching(text, /^[.1-9]$/))[0];
  return parseSet(matching(text, /^[1-9]{0,9}$/));
}

function writeLayer(layer: Layer, values: readonly number[]): string {
  return values.map((value) => writeCell(layer, value)).join(holdsDigits(layer) ? "" : ",");
}

function readLayer(layer: Layer, text: string): number[] {
  const cells = text.split(holdsDigits(layer) ? "" : ",");
  check(cells.length === NO_GIVENS.length);
  return cells.map((cell) => readCell(layer, cell));
}

function writePosition(position: Position): Json {
  const fields = mapValues(position, (value, key) =>
    isLayer(key) && value ? writeLayer(key, value) : value,
  );
  return renamed(fields, "hidden", "rubbed");
}

function checked(position: Position): Position {
  const { title, entering, copying, repaired, givens, player, solver } = position;
  matching(title, /^.{0,200}$/);
  check(typeof entering === "boolean" && typeof copying === "boolean");
  check(repaired === null || (Number.isInteger(repaired) && repaired in givens));
  check(givens.every((given, cell) => +!given + +!player[cell] + +!solver[cell] >= 2));
  return position;
}

/** Also reads those of version 1, which lack some fields. */
export function readPosition(fields: Json): Position {
  const layer = (key: Layer): number[] => readLayer(key, fields[key]);
  return checked({
    title: fields.title,
    entering: fields.entering === true,
    copying: fields.copying === true,
    repaired: fields.repaired ?? null,
    givens: layer("givens"),
    allowed: fields.allowed === undefined ? undefined : layer("allowed"),
    player: layer("player"),
    solver: layer("solver"),
    marks: layer("marks"),
    struck: layer("struck"),
    hidden: fields.rubbed === undefined ? NO_GIVENS : readLayer("hidden", fields.rubbed),
  });
}

function convertChange(change: Json, convert: (layer: Layer, value: Json) => unknown): Json {
  return mapValues(change, (value, key) => {
    if (isLayer(key)) return mapValues(value, (held) => convert(key, held));
    check(FIELDS.some((field) => field === key));
    return value;
  });
}

function readChanges(changes: Json[], position: Position): Change[] {
  const read: Change[] = changes.map((change) =>
    convertChange(renamed(change, "rubbed", "hidden"), readCell),
  );
  read.reduceRight<Position>((at, change) => checked(applyChange(at, change)), position);
  return read;
}

export function writeGame(game: GameRecord): string {
  const { played, level, source, revisions } = game;
  const [past, future] = [game.past, game.future].map((changes) =>
    changes.map((change) => renamed(convertChange(change, writeCell), "hidden", "rubbed")),
  );
  const position = writePosition(game.position);
  return JSON.stringify({
    version: VERSION,
    position,
    played,
    level,
    source,
    revisions,
    past,
    future,
  });
}

export function readGame(fields: Json, id: string): GameRecord {
  const { version, played, level, source, revisions } = fields;
  check(version === VERSION && typeof played === "number" && !Number.isNaN(+new Date(played)));
  check(level === undefined || LEVELS.includes(level));
  check(
    source === undefined || (typeof source.list === "string" && Number.isInteger(source.index)),
  );
  check(Array.isArray(revisions));
  const position = readPosition(fields.position);
  const [past, future] = [fields.past, fields.future].map((all) => readChanges(all, position));
  return { id, played, level, source, revisions, position, past, future };
}

export function writeList({ title, whole, entries }: PuzzleList): string {
  const written = entries.map((entry) => {
    if ("error" in entry) return entry;
    return entry.allowed || hasProgress(entry)
      ? writePosition(entry)
      : writeLayer("givens", entry.givens);
  });
  return JSON.stringify({ version: VERSION, title, whole, entries: written });
}

export function readList({ version, title, whole, entries }: Json): PuzzleList {
  check(version === VERSION);
  const readEntry = (entry: Json): Position | Fault => {
    if (typeof entry === "string")
      return checked(begin({ givens: readLayer("givens", entry) }, title));
    if (!("error" in entry)) return readPosition(entry);
    return { line: Number(entry.line), error: String(entry.error) };
  };
  return { title, whole: whole === true, entries: entries.map(readEntry) };
}
