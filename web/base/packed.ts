// What Assemble.cmake packs into the page: gzipped files, as encode.c writes them, in elements of
// their own.

const BASE = 91;
const [PAIR_BITS, SINGLE_BITS] = [13, 6];
const [FIRST, LESS] = ["#", "<"].map((character) => character.charCodeAt(0));

/** White space is passed over, wherever it has been put. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text.replace(/\s/g, ""));
  const digit = (at: number): number => codes[at] - FIRST - (codes[at] > LESS ? 1 : 0);
  const bytes = new Uint8Array(codes.length);
  let [bits, count, length] = [0, 0, 0];
  for (let at = 0; at < codes.length; at += 2) {
    const isPair = at + 1 < codes.length;
    bits |= (digit(at) + (isPair ? BASE * digit(at + 1) : 0)) << count;
    for (count += isPair ? PAIR_BITS : SINGLE_BITS; count >= 8; count -= 8, bits >>= 8)
      bytes[length++] = bits;
  }
  return bytes.subarray(0, length);
}

export function unpack(name: "markup" | "main" | "style" | "worker" | "library"): Response {
  const bytes = decode(document.getElementById(`packed-${name}`)?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The loader begins to compile the library, while the page's own script is still to come. */
export const handedOver = globalThis as unknown as { nonetLibrary: Promise<WebAssembly.Module> };
