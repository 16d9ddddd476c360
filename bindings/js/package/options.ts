// The options that several calls share.
import type { Timed } from "../src/bridge";

/** An AbortSignal, said so that the types need neither the DOM's nor Node's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void): void;
}

/** Every call takes these. */
export interface CallOptions {
  /** Ends the call, which then rejects with the signal's reason. */
  signal?: Signal;
  /** Whether to work on a worker. By default, only a call that turns out to be slow does. */
  worker?: boolean;
}

export interface TimedOptions extends CallOptions, Timed {}

export interface LimitOptions extends TimedOptions {
  /** Stop at this many solutions; 0 or Infinity for no limit. */
  limit?: number;
}

/** Refuses options other than those named, which would be ignored, and a bad timeout. */
export function allow<Options extends CallOptions>(
  options: Options,
  ...names: (keyof Options & string)[]
): Options {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`options go in an object: { ${[...names, "signal"].join(", ")} }`);
  }
  for (const name of Object.keys(options)) {
    if (name !== "signal" && name !== "worker" && !(names as string[]).includes(name)) {
      const known = [...names, "signal", "worker"].join(", ");
      throw new TypeError(`"${name}" is not one of the options: ${known}`);
    }
  }
  const { timeout } = options as Timed;
  if (timeout === undefined || (typeof timeout === "number" && timeout >= 0)) return options;
  throw new RangeError("timeout must be a number of milliseconds, 0 or more");
}

/** One name, or several in a list or a set. With none, the option keeps its default. */
export function namesOf(names: string | Iterable<string> | undefined): string | undefined {
  return (typeof names === "string" ? names : [...(names ?? [])].join()) || undefined;
}

/** As the library takes it, with 0 for none. */
export const limitOf = (limit?: number): number | undefined => (limit === Infinity ? 0 : limit);

/** The one that is given, or else a random one. */
export function seedOf(seed?: number | bigint): number | bigint {
  // Node 18 has no global `crypto`, and a puzzle is no secret.
  const half = (): bigint => BigInt(Math.floor(Math.random() * 2 ** 32));
  return seed ?? (half() << 32n) | half();
}
