// What Assemble.cmake packs into the page: gzipped files, as base64 in elements of their own.

export function unpack(name: "main" | "worker" | "library"): Response {
  const text = atob(document.getElementById(`packed-${name}`)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
