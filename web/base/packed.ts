// What Assemble.cmake packs into the page: gzipped files, as encode.c writes them, in elements of
// their own.

const BASE = 125;
const GROUP = 6;
const [RETURN, LESS] = ["\r", "<"].map((character) => character.charCodeAt(0));

function decode(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const groups = Math.ceil(codes.length / (GROUP + 1));
  const bytes = new DataView(new ArrayBuffer(groups * GROUP));
  for (let group = 0; group < groups; group++) {
    const first = group * (GROUP + 1);
    let number = 0;
    for (let at = Math.min(first + GROUP, codes.length - 1); at >= first; at--) {
      const code = codes[at];
      number = number * BASE + code - (code > LESS ? 3 : code > RETURN ? 2 : 1);
    }
    bytes.setUint32(group * GROUP, number, true);
    bytes.setUint16(group * GROUP + 4, number / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer, 0, codes.length - groups);
}

export function unpack(name: "markup" | "main" | "style" | "worker" | "library"): Response {
  const bytes = decode(document.getElementById(`packed-${name}`)?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The loader begins to compile the library, while the page's own script is still to come. */
export const handedOver = globalThis as unknown as { nonetLibrary: Promise<WebAssembly.Module> };
