// What the keyboard, the screen and the system say, wherever they are used.

/** A key counts by its place too, so Shift, Num Lock and the layout do not hide a digit. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

/** A system that cannot show a kind of picture gives it no type. */
export function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.(hei[cf]|avif|jxl|dng)$/i.test(name);
}
