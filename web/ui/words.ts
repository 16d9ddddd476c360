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

/** "4:07", "1:04:07". */
export function formatTime(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (part: number): string => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}
