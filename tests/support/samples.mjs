// A few puzzles whose nature is known.
export const easy =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const easySolved =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const hard =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const multiple = `.${hard.slice(1)}`;
export const clashing = `535${easy.slice(3)}`;
/** No two givens clash. */
export const unsolvable = `531${easy.slice(3)}`;

export const asLines = (puzzles) => puzzles.map((puzzle) => `${puzzle}\n`).join("");
