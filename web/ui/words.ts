export const formatNumber: (number: number) => string = new Intl.NumberFormat("en").format;

/** "1 cell", "2,000 cells". */
export function plural(number: number, noun: string): string {
  return `${formatNumber(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** "a, b and c", or with many, "a, b and 7 more". */
export function listOf(items: string[], most = 8): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
