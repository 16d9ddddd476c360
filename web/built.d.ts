// What CMakeLists.txt builds first, and esbuild embeds.
declare module "built/worker.txt" {
  const source: string;
  export default source;
}

declare module "built/nonet.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}
