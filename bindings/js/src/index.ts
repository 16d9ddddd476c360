// The library, a file a subject. Results have the members of the command line's JSON.
export { load, type Position, type Status, type Timed } from "./bridge";
export * from "./catalogue";
export * from "./check";
export * from "./collection";
export * from "./explain";
export * from "./game";
export * from "./generate";
export * from "./hint";
export * from "./position";
export * from "./rate";
export * from "./read";
export * from "./scan";
export * from "./solve";
export * from "./step";
export * from "./watch";
