// The library as the page uses it.
export { ask, askAll, InputError, link, type Options, Request, startRequest } from "./ask";
export { load, type Timed } from "./bridge";
export * from "./drawing";
export * from "./play";
export * from "./read";
export * from "./results";
export * from "./scan";
export * from "./step";
