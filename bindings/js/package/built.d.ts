// bundle.mjs says where these are, and embeds them.

/** Gzipped, in base64. */
declare module "built/*.wasm" {
  const text: string;
  export default text;
}

/** worker.ts, bundled. */
declare module "built/worker.txt" {
  const source: string;
  export default source;
}
