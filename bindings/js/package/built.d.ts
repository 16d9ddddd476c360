/** build.mjs says where this is, and embeds it. */
declare module "built/nonet.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
