// esbuild embeds such a file as text.
declare module "*.html" {
  const markup: string;
  export default markup;
}
