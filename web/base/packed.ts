// What Assemble.cmake packs into the page: gzipped files, as encode.c writes them, in elements of
// their own.

const BASE = 91;
const [PAIR_BITS, SINGLE_BITS] = [13, 6];
const [FIRST, LESS] = ["#", "<"].map((character) => character.charCodeAt(0));

/** White space is passed over, wherever it has been put. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const bytes = new Uint8Array(codes.length);
  let bits = 0;
  let count = 0;
  let length = 0;
  let low = -1; // the first digit of a pair
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at];
    if (code < FIRST) continue;
    const digit = code - FIRST - (code > LESS ? 1 : 0);
    if (low < 0) {
      low = digit;
      continue;
    }
    bits |= (low + BASE * digit) << count;
    for (count += PAIR_BITS, low = -1; count >= 8; count -= 8, bits >>= 8) bytes[length++] = bits;
  }
  if (low >= 0 && count + SINGLE_BITS >= 8) bytes[length++] = bits | (low << count);
  return bytes.subarray(0, length);
}

export function unpack(name: "markup" | "main" | "style" | "worker" | "library"): Response {
  const bytes = decode(document.getElementById(`packed-${name}`)?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The loader begins to compile the library, while the page's own script is still to come. */
export const handedOver = globalThis as unknown as { nonetLibrary: Promise<WebAssembly.Module> };
