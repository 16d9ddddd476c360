// Turns a save of version 1, in which one history ran through every puzzle, into a game for each.
import { advance, type History, undo } from "../game/history";
import {
  differences,
  EXAMPLE_TITLE,
  hasProgress,
  isBlank,
  type Position,
  samePosition,
  samePuzzle,
} from "../game/position";
import { type GameRecord, isTouched, newGame } from "../game/record";
import { type Json, readPosition } from "./format";

export interface Migrated {
  /** The game in play, then the others from the newest. */
  games: GameRecord[];
  options: Json;
}

/** Typing a given, or a repair, changes one cell. Any other change of puzzle opened another. */
function sameGame(before: Position, after: Position): boolean {
  return differences(before, after, ["givens", "allowed"]).length <= 1;
}

function historyOf([first, ...rest]: Position[]): History {
  const step = (history: History, next: Position): History =>
    samePosition(history.position, next) ? history : advance(history, next);
  return rest.reduce(step, { position: first, past: [], future: [] });
}

/** Adds a position to the game that it continues, or as a new one. That game comes first. */
function extend(games: Position[][], position: Position, isNext: boolean): Position[][] {
  const continued = games.find((game, index) => {
    const last = game[game.length - 1];
    return (isNext && index === 0 ? sameGame : samePuzzle)(last, position);
  });
  return [[...(continued ?? []), position], ...games.filter((game) => game !== continued)];
}

function isWorthKeeping(history: History): boolean {
  const { position } = history;
  if (isTouched(history) || hasProgress(position)) return true;
  return !isBlank(position) && position.title !== EXAMPLE_TITLE;
}

/** Throws if the save is damaged. */
export function migrate(saved: Json, now: number): Migrated {
  if (saved.version !== 1) throw new SyntaxError("not a saved game");
  const position = readPosition(saved.position);
  const [past, future, setAside]: Position[][] = [saved.past, saved.future, saved.shelf].map(
    (all) => all.map(readPosition),
  );

  // Redo goes on in the game in play for as long as it stays with it.
  const ahead = [position, ...future.reverse()];
  const end = ahead.findIndex((next, index) => index > 0 && !sameGame(ahead[index - 1], next));
  const [redone, beyond] = end < 0 ? [ahead.slice(1), []] : [ahead.slice(1, end), ahead.slice(end)];

  const follow = (games: Position[][], next: Position): Position[][] => extend(games, next, true);
  const [own, ...earlier] = [...past, position].reduce(follow, []);
  let current = historyOf([...own, ...redone]);
  for (const { length } = historyOf(own).past; current.past.length > length; )
    current = undo(current);

  const others = setAside
    .reduceRight((games, aside) => extend(games, aside, false), beyond.reduce(follow, earlier))
    .map(historyOf)
    .filter(isWorthKeeping);
  const games = [current, ...others].map((history, age) => ({
    ...newGame(history.position),
    ...history,
    played: now - age,
  }));
  return { games, options: saved.options };
}
