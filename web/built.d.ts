// What CMakeLists.txt builds first, and esbuild embeds.
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}
