// The colours of style/theme.css, for the canvas.
export type Hue = "accent" | "green" | "blue" | "red" | "amber";

export type Colour =
  | Hue
  | `${Hue | "peer" | "equal"}-wash`
  | `paint${number}`
  | `rule-${"grey" | "light" | "pale"}`
  | `${"black" | "white"}-dot`
  | "paper"
  | "ink"
  | "muted"
  | "solver"
  | "on-strong"
  | "box-line"
  | "cell-line";

export interface Palette {
  colour(name: Colour): string;
  fontFamily: string;
}

/** The palette of the moment, which changes with the system's theme. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const known: Partial<Record<Colour, string>> = {};
  return {
    colour(name: Colour): string {
      known[name] ??= style.getPropertyValue(`--${name}`);
      return known[name];
    },
    fontFamily: style.fontFamily,
  };
}
