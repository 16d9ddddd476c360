// The browser's storage, which may be full, forbidden, damaged or written by a later version.
// Nothing that is not understood is written over, and what cannot be saved lasts as long as the tab.
import { type Json, VERSION } from "./format";

export class SafeStorage {
  /** Why the latest changes are not saved. */
  refusal: "full" | "forbidden" | null = null;
  foundDamaged = false;
  foundNewer = false;

  /** `over` is the stored text that it was to replace. */
  private readonly unsaved = new Map<string, { text: string; over: string | null }>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  /** Even asking for the storage may throw. */
  constructor(private readonly storage: () => Storage) {}

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    const all = new Set([...(stored ?? []), ...this.unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  text(key: string): string | null {
    const stored = this.stored(key);
    const waiting = this.unsaved.get(key);
    return waiting?.over === stored ? waiting.text : stored;
  }

  /** Null if there is nothing, or nothing that `parse` can read without throwing. */
  read<Value>(key: string, parse: (fields: Json) => Value): Value | null {
    const text = this.text(key);
    if (text === null) return null;
    const known = this.parsed.get(key);
    if (known?.text === text) return known.value as Value | null;
    try {
      const fields = JSON.parse(text);
      const isNewer = fields.version > VERSION;
      const value = isNewer ? null : parse(fields);
      this.foundNewer ||= isNewer;
      this.parsed.set(key, { text, value });
      return value;
    } catch {
      this.setAside(key, text);
      return null;
    }
  }

  /** Whether the key is empty, or holds something that `parse` reads. */
  mayWrite(key: string, parse: (fields: Json) => unknown): boolean {
    return this.read(key, parse) !== null || this.text(key) === null;
  }

  /** `value` is what reading the text would give. False if it is not saved. */
  write(key: string, text: string, value?: unknown): boolean {
    if (value) this.parsed.set(key, { text, value });
    this.unsaved.set(key, { text, over: this.stored(key) });
    this.flush();
    return !this.unsaved.has(key);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.parsed.delete(key);
    this.attempt((storage) => storage.removeItem(key));
    this.flush();
  }

  private flush(): void {
    this.refusal = null;
    for (const [key, { text, over }] of this.unsaved) {
      this.attempt((storage) => {
        if (storage.getItem(key) === over) storage.setItem(key, text);
        this.unsaved.delete(key);
      });
    }
  }

  private stored(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key));
  }

  private setAside(key: string, text: string): void {
    this.foundDamaged = true;
    this.attempt((storage) => {
      let number = 1;
      while (![null, text].includes(storage.getItem(`nonet.damaged.${number}`))) number++;
      storage.setItem(`nonet.damaged.${number}`, text);
      storage.removeItem(key);
    });
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(this.storage());
    } catch (error) {
      this.refusal = (error as Error).name === "QuotaExceededError" ? "full" : "forbidden";
      return null;
    }
  }
}
