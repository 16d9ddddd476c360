// The player's choices in the storage.
import { OPTION_NAMES, type Options, options } from "../game/options";
import { type Json, VERSION } from "./format";
import type { SafeStorage } from "./storage";

const KEY = "nonet.options";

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
