// The player's choices, which all games and tabs share.
import { type Json, VERSION } from "../store/format";
import type { SafeStorage } from "../store/storage";

const KEY = "nonet.options";

/** Each names a switch in page.html. */
export const options = { digitPad: false, autoMarks: false, showPeers: true, showEqual: true };

export type Options = typeof options;

export const OPTION_NAMES = Object.keys(options) as (keyof Options)[];

function readOptions(fields: Json): Partial<Options> {
  const chosen = OPTION_NAMES.filter((name) => typeof fields?.[name] === "boolean");
  return Object.fromEntries(chosen.map((name) => [name, fields[name]]));
}

export function loadOptions(storage: SafeStorage): void {
  Object.assign(options, storage.read(KEY, readOptions));
}

/** The others stay as they are stored, since another tab may have set them. */
export function saveOptions(storage: SafeStorage, changed: Partial<Options>): void {
  loadOptions(storage);
  Object.assign(options, readOptions(changed));
  if (storage.mayWrite(KEY, readOptions)) {
    storage.write(KEY, JSON.stringify({ version: VERSION, ...options }));
  }
}
