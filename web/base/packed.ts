// What Assemble.cmake packs into the page: gzipped files, as encode.c writes them, in elements of
// their own.

const BASE = 91;
const [PAIR_BITS, SINGLE_BITS] = [13, 6];
const [FIRST, SKIPPED] = ["#", "<"].map((character) => character.charCodeAt(0));

function decode(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const bytes = new Uint8Array(
    ((codes.length >> 1) * PAIR_BITS + (codes.length & 1) * SINGLE_BITS) >> 3,
  );
  const digit = (code = FIRST): number => code - FIRST - (code > SKIPPED ? 1 : 0);
  let [bits, count, from] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    if (count < 8) {
      bits |= (digit(codes[from++]) + BASE * digit(codes[from++])) << count;
      count += PAIR_BITS;
    }
    bytes[at] = bits;
    bits >>= 8;
    count -= 8;
  }
  return bytes;
}

export function unpack(name: "markup" | "main" | "style" | "worker" | "library"): Response {
  const bytes = decode(document.getElementById(`packed-${name}`)?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The loader begins to compile the library, while the page's own script is still to come. */
export const handedOver = globalThis as unknown as { nonetLibrary: Promise<WebAssembly.Module> };
