// Each part of the page redraws itself from the state, once after any number of changes.
const painters: (() => void)[] = [];
let due = false;

export function onRefresh(painter: () => void): void {
  painters.push(painter);
  refresh();
}

export function refresh(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const paint of painters) paint();
  });
}
