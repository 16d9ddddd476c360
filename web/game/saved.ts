// The saved game, as docs/page.md describes it. Every later version must read this one.
import { type Digits, digitsIn, parseDigits, parseSet, type Sets } from "../grid";
import { OPTION_NAMES, type Options } from "./options";
import type { Position } from "./position";

const VERSION = 1;

export interface Saved {
  position: Position;
  past: Position[];
  future: Position[];
  shelf: Position[];
  options: Partial<Options>;
}

type Fields = Record<string, unknown>;

const writeDigits = (digits: Digits): string => digits.map((digit) => digit || ".").join("");
const writeSets = (sets: Sets): string => sets.map((set) => digitsIn(set).join("")).join(",");

function writePosition(position: Position): Fields {
  return {
    title: position.title,
    entering: position.entering,
    givens: writeDigits(position.givens),
    allowed: position.allowed && writeSets(position.allowed),
    player: writeDigits(position.player),
    solver: writeDigits(position.solver),
    marks: writeSets(position.marks),
    struck: writeSets(position.struck),
  };
}

export function writeSaved({ position, past, future, shelf, options }: Saved): string {
  return JSON.stringify({
    version: VERSION,
    position: writePosition(position),
    past: past.map(writePosition),
    future: future.map(writePosition),
    shelf: shelf.map(writePosition),
    options,
  });
}

function matching(value: unknown, form: RegExp): string {
  if (typeof value !== "string" || !form.test(value)) throw new SyntaxError("not a saved game");
  return value;
}

const readDigits = (value: unknown): Digits => parseDigits(matching(value, /^[.1-9]{81}$/));
const readSets = (value: unknown): Sets =>
  matching(value, /^[1-9]{0,9}(,[1-9]{0,9}){80}$/)
    .split(",")
    .map(parseSet);

function readPosition(fields: Fields): Position {
  const position = {
    title: matching(fields.title, /^.{0,200}$/),
    entering: fields.entering === true,
    givens: readDigits(fields.givens),
    allowed: fields.allowed === undefined ? undefined : readSets(fields.allowed),
    player: readDigits(fields.player),
    solver: readDigits(fields.solver),
    marks: readSets(fields.marks),
    struck: readSets(fields.struck),
  };
  const { givens, player, solver } = position;
  if (
    givens.some((given, cell) => [given, player[cell], solver[cell]].filter(Boolean).length > 1)
  ) {
    throw new SyntaxError("two digits in one cell");
  }
  return position;
}

export function readSaved(text: string): Saved | "newer" | "damaged" {
  try {
    const { version, position, past, future, shelf, options } = JSON.parse(text);
    if (version !== VERSION) return version > VERSION ? "newer" : "damaged";
    const chosen = OPTION_NAMES.filter((name) => typeof options[name] === "boolean");
    return {
      position: readPosition(position),
      past: past.map(readPosition),
      future: future.map(readPosition),
      shelf: shelf.map(readPosition),
      options: Object.fromEntries(chosen.map((name) => [name, options[name]])),
    };
  } catch {
    return "damaged";
  }
}
