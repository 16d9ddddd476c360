// What every call does first, and the options that several share.
import bytes from "built/nonet.wasm";
import { load } from "../src/bridge";

let loading: Promise<void> | undefined;

/** Waits for the library, and refuses options other than those named, which would be ignored. */
export function begin<Options extends object>(
  options: Options,
  ...names: (keyof Options & string)[]
): Promise<void> {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`options go in an object: { ${names.join(", ")} }`);
  }
  const unknown = Object.keys(options).find((key) => !(names as string[]).includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`"${unknown}" is not one of the options: ${names.join(", ")}`);
  }
  loading ??= WebAssembly.compile(bytes).then(load);
  return loading;
}

/** As the library takes it, with 0 for none. */
export const limitOf = (limit?: number): number | undefined => (limit === Infinity ? 0 : limit);

export function randomSeed(): bigint {
  // Node 18 has no global `crypto`, and a puzzle is no secret.
  const half = (): bigint => BigInt(Math.floor(Math.random() * 2 ** 32));
  return (half() << 32n) | half();
}
