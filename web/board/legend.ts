// The legend of what is drawn on the board: a swatch and a few words for each kind of mark.
import { classic } from "../base/geometry";
import { SharpCanvas } from "../ui/canvas";
import { make, rebuild } from "../ui/dom";
import { capitalise } from "../ui/words";
import { type Badge, drawBadge, drawLostMark } from "./candidates";
import type { Drawing, Sign } from "./drawing";
import {
  drawArrow,
  drawBand,
  groupsOf,
  joinsOpposites,
  outlineSet,
  setsOf,
  washSet,
} from "./links";
import { Pen } from "./pen";
import { drawSign, SIGNS } from "./signs";
import { badgeOf } from "./step";

export interface Entry {
  words: string;
  /** How many swatches wide a cell is. They show its middle. */
  zoom: number;
  draw(pen: Pen): void;
}

const BADGE_WORDS: Record<Badge, string> = {
  pattern: "Pattern",
  support: "Helper",
  assumedOff: "If false",
  assumedOn: "If true",
  on: "Then true",
  off: "Then false",
  placed: "Placed",
};

/** What `pattern` and `support` stand for, where a technique has words of its own. */
const ROLE_WORDS: Record<string, Partial<typeof BADGE_WORDS>> = {
  "finned-x-wing": { support: "Fin" },
  "finned-swordfish": { support: "Fin" },
  "finned-jellyfish": { support: "Fin" },
  "xy-wing": { pattern: "Pivot", support: "Pincer" },
  "xyz-wing": { pattern: "Pivot", support: "Pincer" },
  "simple-colouring": { pattern: "One colour", support: "The other" },
  "unique-rectangle": { support: "Extra" },
  "remote-pairs": { pattern: "One kind", support: "The other" },
  "als-xz": { pattern: "Set A", support: "Set B" },
  "als-xy-wing": { pattern: "Sets A and C", support: "Set B" },
  skyscraper: { pattern: "Top", support: "Base" },
};

export function signEntry(sign: Sign): Entry {
  const draw = (pen: Pen): void => {
    pen.box(pen.cellArea(0), { fill: `${SIGNS[sign].hue}-wash` }, 0.15);
    drawSign(pen, 0, sign);
  };
  return { words: capitalise(SIGNS[sign].words), zoom: 1, draw };
}

export const STRUCK: Entry = {
  words: "Struck candidate",
  zoom: 3,
  draw: (pen: Pen): void => drawLostMark(pen, 0, 5),
};

const GROUP: Entry = {
  words: "Group",
  zoom: 1,
  draw: (pen: Pen): void => drawBand(pen, [pen.within(0, 0.2), pen.within(0, 0.8)]),
};

const SET: Entry = {
  words: "Almost locked set",
  zoom: 1,
  draw(pen: Pen): void {
    washSet(pen, { cells: [0], hue: "accent" });
    outlineSet(pen, { cells: [0], hue: "accent" });
  },
};

const OPPOSITES: Entry = {
  words: "Opposites",
  zoom: 2,
  draw: (pen: Pen): void => pen.path([pen.within(0, 0.3), pen.within(0, 0.7)], { stroke: "blue" }),
};

function arrowEntry(on: boolean): Entry {
  const draw = (pen: Pen): void => {
    const points = [0.1, 0.5, 0.9].map((x) => pen.within(0, x));
    drawArrow(pen, points, on, { stroke: "blue", width: 0.035 });
  };
  return { words: on ? "Makes true" : "Makes false", zoom: 2, draw };
}

/** The entries for just what a step draws. A single needs none. */
export function stepEntries({ step, geometry }: Drawing): Entry[] {
  if (!step || step.family === "single") return [];
  const used = step.cells.map((item) => badgeOf(geometry, step, item));
  if (step.placements.length > 0) used.push("placed");
  const words = { ...BADGE_WORDS, ...ROLE_WORDS[step.id] };
  const entries = (Object.keys(words) as Badge[])
    .filter((badge) => used.includes(badge))
    .map((badge): Entry => {
      const draw = (pen: Pen): void => drawBadge(pen, pen.within(0), 5, badge);
      return { words: words[badge], zoom: 2.3, draw };
    });
  const arrows = [true, false].filter((on) => step.links.some(({ to }) => to.on === on));
  if (joinsOpposites(step)) entries.push(OPPOSITES);
  // In a chain the candidates at their ends already say what the arrows mean.
  else if (!used.includes("on")) entries.push(...arrows.map(arrowEntry));
  if (groupsOf(step).length > 0) entries.push(GROUP);
  if (setsOf(step).some(({ name }) => !name)) entries.push(SET);
  return step.eliminations.length > 0 ? [...entries, { ...STRUCK, words: "Removed" }] : entries;
}

function render({ words, zoom, draw }: Entry): HTMLElement {
  const swatch = make("canvas");
  new SharpCanvas(swatch, (context, ratio) => {
    const shift = ((1 - zoom) * swatch.width) / 2;
    context.translate(shift, shift);
    draw(new Pen(context, classic(), zoom * swatch.width, ratio));
  });
  return make("span", {}, swatch, words);
}

export class Legend {
  /** Kept, since each canvas listens to the screen for good. */
  private readonly rendered = new Map<string, HTMLElement>();

  constructor(private readonly element: HTMLElement) {}

  show(entries: Entry[]): void {
    rebuild(this.element, entries, () =>
      entries.map((entry) => {
        const made = this.rendered.get(entry.words) ?? render(entry);
        this.rendered.set(entry.words, made);
        return made;
      }),
    );
  }
}
