// Keeps the game in the browser's storage, and never writes over what it has not understood.
import { dropNote, note } from "../ui/notes";
import { game } from "./game";
import { options } from "./options";
import { samePuzzle } from "./position";
import { readSaved, type Saved, writeSaved } from "./saved";

const KEY = "nonet";
const SAVED_UNDOS = 50;

/** The text that this tab last read or wrote. Any other came from another tab. */
let known: string | null = null;
let following = false;

function setAside(text: string): void {
  let number = 1;
  while (![null, text].includes(localStorage.getItem(`${KEY}.damaged.${number}`))) number++;
  localStorage.setItem(`${KEY}.damaged.${number}`, text);
  localStorage.removeItem(KEY);
  note("damage", "The saved game was damaged and could not be opened. A copy has been set aside.");
}

/** What has been stored since this tab last looked; "newer" must be left alone. */
function unseenSave(): Saved | "newer" | null {
  const text = localStorage.getItem(KEY);
  if (text === null || text === known) return null;
  const saved = readSaved(text);
  if (saved === "damaged") {
    setAside(text);
    return null;
  }
  if (saved === "newer") {
    note(
      "storage",
      "A later version of Nonet saved a game here. To keep it, this one is not saved.",
    );
  } else {
    known = text;
  }
  return saved;
}

function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    note("storage", "This browser is not letting Nonet save, so the game ends with this tab.");
  }
}

function shelveGamesOf({ position, shelf }: Saved): void {
  for (const other of [position, ...shelf].reverse()) game.shelve(other);
}

export function save(): void {
  if (following) return;
  withStorage(() => {
    const other = unseenSave();
    if (other === "newer") return;
    if (other) shelveGamesOf(other);
    const text = writeSaved({
      position: game.position,
      past: game.past.slice(-SAVED_UNDOS),
      future: game.future.slice(-SAVED_UNDOS),
      shelf: game.earlierGames(),
      options,
    });
    localStorage.setItem(KEY, text);
    known = text;
    dropNote("storage");
  });
}

/** Two tabs on one puzzle share its moves; on different puzzles, each shelves the other's game. */
function followOtherTab(): void {
  const other = unseenSave();
  if (!other || other === "newer") return;
  shelveGamesOf(other);
  if (!samePuzzle(other.position, game.position)) return;
  following = true;
  game.move(other.position);
  following = false;
}

/** Brings back the saved game, if there is one, and saves every change from then on. */
export function startAutosave(): void {
  withStorage(() => {
    const saved = unseenSave();
    if (!saved || saved === "newer") return;
    Object.assign(options, saved.options);
    game.past = saved.past;
    game.future = saved.future;
    game.shelf = saved.shelf;
    game.show(saved.position);
  });
  game.onChange(save);
  addEventListener("storage", () => withStorage(followOtherTab));
}
