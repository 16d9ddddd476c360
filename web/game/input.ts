// What a press or a key does, for the ring, the pad and the keyboard alike. It is a pure function
// of what is on the screen: the chosen cells, the tool, the held digit and the open ring.

export const COLOUR_TOOLS = ["colour1", "colour2", "colour3", "colour4"] as const;

export type Tool = "digit" | "mark" | "strike" | (typeof COLOUR_TOOLS)[number];

export interface InputState {
  /** Where the arrows start from. It is chosen, unless nothing is. */
  readonly cursor: number;
  readonly selection: readonly number[];
  readonly tool: Tool;
  /** With digit first, the pad's key that is down. */
  readonly held: number | null;
  /** The tool of the ring, while it is open. */
  readonly ring: Tool | null;
  /** A press that chooses cells is under way, and whether it adds to those before. */
  readonly choosing: "new" | "more" | null;
  /** While givens are typed: how the cursor came here, or that it would have left the last cell. */
  readonly typing: "key" | "new row" | "ended" | null;
}

/** What the machine must know of the game and the options. */
export interface Setting {
  size: number;
  entering: boolean;
  chooser: "ring" | "pad" | "digit first";
  autoMarks: boolean;
  isLocked(cell: number): boolean;
}

/** Digit 0 erases, or with a colour stands for the whole cell. */
export type InputEvent =
  | { type: "press"; cell: number; adds?: boolean; secondary?: boolean }
  | { type: "move"; cell: number; adds?: boolean }
  | { type: "drag"; cell: number }
  | { type: "ring"; digit: number; dragged?: boolean }
  | { type: "pad"; digit: number }
  | { type: "key"; digit: number; shifted?: boolean }
  | { type: "tool"; tool: Tool }
  | {
      type: "release" | "cancel" | "open ring" | "close ring" | "escape" | "backspace" | "end row";
    };

export interface Act {
  tool: Tool;
  cells: readonly number[];
  digit: number;
}

export interface Outcome {
  state: InputState;
  act?: Act;
  /** Why a key did nothing. */
  refusal?: "no cell" | "past the end";
  /** The typing has reached the end of the grid. */
  ended?: boolean;
}

export const AT_REST: InputState = {
  cursor: 0,
  selection: [],
  tool: "digit",
  held: null,
  ring: null,
  choosing: null,
  typing: null,
};

/** From 1, or 0 for a tool that is no colour. */
export const colourOf = (tool: Tool): number => (COLOUR_TOOLS as readonly Tool[]).indexOf(tool) + 1;

/** Givens have no marks. Auto-filled marks are all there already, so the pencil strikes them. */
export function toolInUse(tool: Tool, { entering, autoMarks }: Setting): Tool {
  if (entering) return "digit";
  return tool === "mark" && autoMarks ? "strike" : tool;
}

/** The tool of Shift and of the right button. */
const pencilOf = ({ tool }: InputState): Tool => (tool === "digit" ? "mark" : tool);

function choose(state: InputState, cell: number, adds = false): InputState {
  const others = adds ? state.selection.filter((other) => other !== cell) : [];
  return { ...state, cursor: cell, selection: [...others, cell], ring: null, typing: null };
}

function openRing(state: InputState, setting: Setting, wanted = state.tool): InputState {
  const tool = toolInUse(wanted, setting);
  const isOfUse = colourOf(tool) > 0 || !state.selection.every(setting.isLocked);
  return { ...state, ring: isOfUse && state.selection.length > 0 ? tool : null };
}

function press(
  state: InputState,
  { cell, adds, secondary }: InputEvent & { type: "press" },
  setting: Setting,
): InputState {
  const { chooser } = setting;
  if (secondary) {
    const chosen = choose(state, cell, state.selection.includes(cell));
    return chooser === "ring" ? openRing(chosen, setting, pencilOf(state)) : chosen;
  }
  const chosen = choose(state, cell, adds);
  // For a digit, a drag goes to the ring. For marks and colours, it chooses more cells.
  const opensAtOnce = chooser === "ring" && !adds && toolInUse(state.tool, setting) === "digit";
  return opensAtOnce ? openRing(chosen, setting) : { ...chosen, choosing: adds ? "more" : "new" };
}

function release(before: InputState, setting: Setting): Outcome {
  const state = { ...before, choosing: null };
  const { held, selection: cells } = state;
  if (before.choosing !== "new") return { state };
  if (setting.chooser === "ring") return { state: openRing(state, setting) };
  const tool = toolInUse(state.tool, setting);
  // A thumb that slides over a line must not write a digit on both sides of it.
  const isSlip = tool === "digit" && held !== 0 && cells.length > 1;
  return held === null || isSlip ? { state } : { state, act: { tool, cells, digit: held } };
}

/** Typing givens goes as text does: each key fills a cell and moves on. */
function advance(
  state: InputState,
  to: number,
  how: "key" | "new row",
  { size }: Setting,
): Outcome {
  const isPast = to >= size * size;
  const moved = choose(state, isPast ? size * size - 1 : to);
  return {
    state: { ...moved, typing: isPast ? "ended" : how },
    ended: isPast && state.typing !== null,
  };
}

function key(state: InputState, event: InputEvent, setting: Setting): Outcome {
  const { cursor, selection, typing } = state;
  // With no cell chosen, the key only shows where it would write.
  if (selection.length === 0) return { state: choose(state, cursor) };
  if (event.type === "end row") {
    const column = cursor % setting.size;
    // The last key of a row has moved on already.
    if (typing === "ended") return { state };
    if (column === 0 && typing === "key") return { state: { ...state, typing: "new row" } };
    return advance(state, cursor - column + setting.size, "new row", setting);
  }
  if (event.type !== "key") {
    const cell = typing === null || typing === "ended" ? cursor : Math.max(cursor - 1, 0);
    const erased = { ...choose(state, cell), typing: cell > 0 ? ("key" as const) : null };
    return { state: erased, act: { tool: "digit", cells: [cell], digit: 0 } };
  }
  const { digit, shifted } = event;
  if (!setting.entering) {
    const tool = toolInUse(shifted ? pencilOf(state) : (state.ring ?? state.tool), setting);
    return { state: { ...state, ring: null }, act: { tool, cells: selection, digit } };
  }
  if (typing === "ended") return { state, refusal: "past the end" };
  return {
    ...advance(state, cursor + 1, "key", setting),
    act: { tool: "digit", cells: [cursor], digit },
  };
}

export function nextInput(state: InputState, event: InputEvent, setting: Setting): Outcome {
  const { selection: cells, ring } = state;
  switch (event.type) {
    case "press":
      return { state: press({ ...state, choosing: null }, event, setting) };
    case "move":
      return { state: choose(state, event.cell, event.adds) };
    case "drag":
      return { state: state.choosing ? choose(state, event.cell, true) : state };
    case "release":
      return release(state, setting);
    case "cancel":
      return { state: { ...state, choosing: null } };
    case "ring": {
      if (!ring) return { state };
      // Marks come in numbers, so the ring stays for more, unless it was used in one gesture.
      const stays = ring !== "digit" && event.digit !== 0 && !event.dragged;
      const next = { ...state, ring: stays ? ring : null };
      return { state: next, act: { tool: ring, cells, digit: event.digit } };
    }
    case "pad":
      if (setting.chooser === "digit first") {
        return { state: { ...state, held: state.held === event.digit ? null : event.digit } };
      }
      if (cells.length === 0) return { state, refusal: "no cell" };
      return {
        state: { ...state, typing: null },
        act: { tool: toolInUse(state.tool, setting), cells, digit: event.digit },
      };
    case "tool": {
      const next = { ...state, tool: event.tool };
      return { state: ring ? openRing(next, setting) : next };
    }
    case "open ring":
      return { state: setting.chooser === "ring" ? openRing(state, setting) : state };
    case "close ring":
      return { state: { ...state, ring: null } };
    case "escape":
      if (ring) return { state: { ...state, ring: null } };
      return { state: { ...state, held: null, selection: cells.slice(-1) } };
    default:
      return key(state, event, setting);
  }
}
