// The page's modules that need no document, bundled for Node, and a storage for them.
import { webcrypto } from "node:crypto";
import { bundled } from "./library.mjs";

// Browsers have it; Node 18 does not.
globalThis.crypto ??= webcrypto;

const GAME = "history input link moves options position reading record".split(" ");
export const logic = await bundled(
  "base/grid",
  "base/geometry",
  "input/placement",
  ...["archive", "format", "games", "options", "session", "storage"].map((name) => `store/${name}`),
  ...GAME.map((name) => `game/${name}`),
);

/** A localStorage that holds `room` characters. */
export class MemoryStorage {
  room = Infinity;

  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }

  get length() {
    return this.items.size;
  }

  key(index) {
    return [...this.items.keys()][index];
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    const size = [...new Map(this.items).set(key, text).values()].join("").length;
    if (size > this.room) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }
}

/** What a tab has when its page has just loaded. */
export function newTab(memory) {
  const storage = new logic.SafeStorage(() => memory);
  const store = new logic.GameStore(storage);
  return { storage, store, game: new logic.Session(store) };
}
