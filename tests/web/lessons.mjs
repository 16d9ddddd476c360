// Finders written from the words of the lessons, by brute force. They share nothing with the library.
// Each takes the candidates of 81 cells, and yields [cell, digit] for all that its technique removes.

const range = (count) => [...Array(count).keys()];
const [CELLS, DIGITS] = [range(81), range(9).map((digit) => digit + 1)];
const row = (cell) => Math.floor(cell / 9);
const column = (cell) => cell % 9;
const box = (cell) => 3 * Math.floor(row(cell) / 3) + Math.floor(column(cell) / 3);
const [ROWS, COLUMNS, BOXES] = [row, column, box].map((of) =>
  range(9).map((index) => CELLS.filter((cell) => of(cell) === index)),
);
const LINES = [...ROWS, ...COLUMNS];
const UNITS = [...LINES, ...BOXES];
const BOTH_WAYS = [
  [ROWS, column],
  [COLUMNS, row],
];
const SEES = CELLS.map((a) =>
  CELLS.map((b) => a !== b && [row, column, box].some((of) => of(a) === of(b))),
);
const sees = (a, b) => SEES[a][b];
const seesAll = (cell, cells) => cells.every((other) => sees(cell, other));
const distinct = (items) => [...new Set(items)];
const without = (items, others) => items.filter((item) => !others.includes(item));
const places = (marks, cells, digit) => cells.filter((cell) => marks[cell].includes(digit));
const digitsIn = (marks, cells) => distinct(cells.flatMap((cell) => marks[cell]));
const empty = (marks, cells) => cells.filter((cell) => marks[cell].length > 0);
const having = (marks, count) => CELLS.filter((cell) => marks[cell].length === count);
const pairs = (as, bs) => as.flatMap((a) => bs.map((b) => [a, b]));

function choices(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) =>
    choices(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** One of the cells holds the digit, so it leaves those that see them all. */
const clear = (marks, cells, digit) =>
  pairs(
    places(marks, CELLS, digit).filter((cell) => seesAll(cell, cells)),
    [digit],
  );

/** A digit's two places in a unit, each way round. */
const links = (marks, units, digit) =>
  units
    .map((unit) => places(marks, unit, digit))
    .filter((cells) => cells.length === 2)
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]);

const confined = (units) => (marks) =>
  pairs(units, DIGITS).flatMap(([unit, digit]) => {
    const cells = places(marks, unit, digit);
    return cells.length > 1 ? clear(marks, cells, digit) : [];
  });

const naked = (size) => (marks) =>
  UNITS.flatMap((unit) => choices(empty(marks, unit), size))
    .filter((cells) => digitsIn(marks, cells).length === size)
    .flatMap((cells) =>
      digitsIn(marks, cells).flatMap((digit) =>
        clear(marks, cells, digit).filter(([cell]) => !cells.includes(cell)),
      ),
    );

const hidden = (size) => (marks) =>
  UNITS.flatMap((unit) =>
    choices(digitsIn(marks, unit), size).flatMap((digits) => {
      const cells = distinct(digits.flatMap((digit) => places(marks, unit, digit)));
      return cells.length === size ? pairs(cells, without(DIGITS, digits)) : [];
    }),
  );

const fish = (size, isFinned) =>
  function* (marks) {
    for (const [digit, [lines, across]] of pairs(DIGITS, BOTH_WAYS)) {
      const open = lines.map((line) => places(marks, line, digit)).filter((line) => line.length);
      for (const base of choices(open, size).map((some) => some.flat())) {
        for (const cover of choices(distinct(base.map(across)), size)) {
          const fins = base.filter((cell) => !cover.includes(across(cell)));
          if (distinct(fins.map(box)).length !== (isFinned ? 1 : 0)) continue;
          const losers = without(open.flat(), base).filter(
            (cell) => cover.includes(across(cell)) && fins.every((fin) => box(fin) === box(cell)),
          );
          yield* pairs(losers, [digit]);
        }
      }
    }
  };

/** Each shape is the units of two links, and how their near ends must lie. */
const turbot = (...shapes) =>
  function* (marks) {
    for (const [digit, [first, second, meet]] of pairs(DIGITS, shapes)) {
      for (const [a, b] of pairs(links(marks, first, digit), links(marks, second, digit))) {
        if (distinct([...a, ...b]).length === 4 && meet(a[0], b[0]))
          yield* clear(marks, [a[1], b[1]], digit);
      }
    }
  };
const share = (of) => (a, b) => of(a) === of(b);

const wing = (size) =>
  function* (marks) {
    for (const pivot of having(marks, size)) {
      for (const ends of choices(
        having(marks, 2).filter((cell) => sees(cell, pivot)),
        2,
      )) {
        const common = marks[ends[0]].filter((digit) => marks[ends[1]].includes(digit));
        const wanted = size === 2 ? without(digitsIn(marks, ends), common) : digitsIn(marks, ends);
        if (common.length === 1 && without(wanted, marks[pivot]).length === 0)
          yield* clear(marks, size === 2 ? ends : [pivot, ...ends], common[0]);
      }
    }
  };

function* wWing(marks) {
  for (const ends of choices(having(marks, 2), 2)) {
    const digits = digitsIn(marks, ends);
    for (const x of digits.length === 2 && !sees(...ends) ? digits : []) {
      if (
        links(marks, UNITS, x).some(
          ([a, b]) => sees(a, ends[0]) && sees(b, ends[1]) && without([a, b], ends).length === 2,
        )
      )
        yield* clear(marks, ends, without(digits, [x])[0]);
    }
  }
}

function* emptyRectangle(marks) {
  for (const [digit, cells] of pairs(DIGITS, BOXES)) {
    const inBox = places(marks, cells, digit);
    for (const [centre, [lines, across]] of pairs(cells, BOTH_WAYS)) {
      const along = across === row ? column : row;
      const isOff = (of) => (cell) => of(cell) !== of(centre);
      const isCross = inBox.some(isOff(row)) && inBox.some(isOff(column));
      if (!isCross || inBox.filter(isOff(row)).some(isOff(column))) continue;
      for (const [near, far] of links(marks, lines, digit)) {
        const loser = CELLS.find(
          (cell) => along(cell) === along(centre) && across(cell) === across(far),
        );
        if (across(near) === across(centre) && without([near, loser], cells).length === 2)
          yield [loser, digit];
      }
    }
  }
}

/** The cells at an even and at an odd number of links from `start`. */
function colours(start, linked) {
  const sides = [[start], []];
  for (let turn = 0; turn < 81; turn++) {
    const next = linked.filter(([a]) => sides[turn % 2].includes(a)).map(([, b]) => b);
    sides[1 - (turn % 2)] = distinct([...sides[1 - (turn % 2)], ...next]);
  }
  return sides;
}
const seeingBoth = (sides) =>
  without(CELLS, sides.flat()).filter((cell) =>
    sides.every((side) => side.some((other) => sees(cell, other))),
  );

function* colouring(marks) {
  for (const digit of DIGITS) {
    const linked = links(marks, UNITS, digit);
    for (const [start] of linked) {
      const sides = colours(start, linked);
      yield* pairs(seeingBoth(sides), [digit]);
      if (sides[0].some((cell) => sees(cell, start))) yield* pairs(sides[0], [digit]);
    }
  }
}

function* remotePairs(marks) {
  for (const start of having(marks, 2)) {
    const alike = CELLS.filter((cell) => `${marks[cell]}` === `${marks[start]}`);
    const sides = colours(
      start,
      pairs(alike, alike).filter((pair) => sees(...pair)),
    );
    yield* pairs(seeingBoth(sides), marks[start]);
  }
}

/** A corner with just two candidates, the two beside it, and the one opposite. */
const rectangles = (marks) =>
  pairs(having(marks, 2), CELLS)
    .map(([a, d]) => [a, 9 * row(a) + column(d), 9 * row(d) + column(a), d])
    .filter((corners) => distinct(corners).length === 4 && distinct(corners.map(box)).length === 2)
    .filter((corners) => corners.every((cell) => !without(marks[corners[0]], marks[cell]).length));

const uniqueRectangle = (marks) =>
  rectangles(marks)
    .filter(([, b, c]) => marks[b].length === 2 && marks[c].length === 2)
    .flatMap(([a, , , d]) => pairs([d], marks[a]));

const hiddenRectangle = (marks) =>
  rectangles(marks).flatMap(([a, b, c, d]) => {
    const others = without([...ROWS[row(d)], ...COLUMNS[column(d)]], [b, c, d]);
    const locked = marks[a].filter((x) => places(marks, others, x).length === 0);
    return locked.map((x) => [d, without(marks[a], [x])[0]]);
  });

function* bug(marks) {
  const [cell, ...more] = CELLS.filter((other) => marks[other].length > 2);
  if (more.length > 0 || marks[cell].length > 3) return;
  const thrice = marks[cell].filter((digit) => places(marks, ROWS[row(cell)], digit).length === 3);
  yield* pairs([cell], without(marks[cell], thrice));
}

function* sueDeCoq(marks) {
  for (const [line, cells] of pairs(LINES, BOXES)) {
    for (const core of choices(
      empty(
        marks,
        line.filter((cell) => cells.includes(cell)),
      ),
      2,
    )) {
      const [inLine, inBox] = [without(line, cells), without(cells, line)];
      const two = (some) => some.filter((cell) => marks[cell].length === 2);
      for (const [a, b] of pairs(two(inLine), two(inBox))) {
        if ([core, [a, b], [...core, a, b]].some((some) => digitsIn(marks, some).length !== 4))
          continue;
        yield* pairs(without(line, [...core, a]), marks[a]);
        yield* pairs(without(cells, [...core, b]), marks[b]);
      }
    }
  }
}

/** Sets of up to four cells, each as its places for every digit. */
function lockedSets(marks) {
  const all = pairs(UNITS, [1, 2, 3, 4]).flatMap(([unit, size]) =>
    choices(empty(marks, unit), size),
  );
  return distinct(
    all.filter((cells) => digitsIn(marks, cells).length === cells.length + 1).map(String),
  )
    .map((text) => text.split(",").map(Number))
    .map((cells) =>
      digitsIn(marks, cells).map((digit) => ({ digit, cells: places(marks, cells, digit) })),
    );
}

const clash = (a, b) => a.digit === b.digit && a.cells.every((cell) => seesAll(cell, b.cells));
const inCell = (a, b) => a.digit !== b.digit && distinct([...a.cells, ...b.cells]).length === 1;
const node = (digit) => (cell) => ({ digit, cells: [cell] });
const eachWay = (nodes) => pairs(nodes, nodes).filter(([a, b]) => a !== b);

const unitLinks = (marks) =>
  DIGITS.flatMap((digit) => links(marks, UNITS, digit).map((link) => link.map(node(digit))));
const cellLinks = (marks) =>
  having(marks, 2).flatMap((cell) => eachWay(marks[cell].map((digit) => node(digit)(cell))));
const setLinks = (marks) => lockedSets(marks).flatMap(eachWay);

function groupLinks(marks) {
  const isGroup = (cells) =>
    cells.length > 0 &&
    distinct(cells.map(box)).length === 1 &&
    [row, column].some((of) => distinct(cells.map(of)).length === 1);
  return pairs(UNITS, DIGITS).flatMap(([unit, digit]) => {
    const all = places(marks, unit, digit);
    return UNITS.map((other) => [without(all, other), all.filter((cell) => other.includes(cell))])
      .filter((parts) => parts.every(isGroup))
      .flatMap((parts) => eachWay(parts.map((cells) => ({ digit, cells }))));
  });
}

/** Supposes each candidate, and follows up to `most` strong links that do not hold it, or with `through`
 * any. */
const chain = (kinds, { turns = false, most = 12, stem = false, through = false } = {}) =>
  function* (marks) {
    const strong = kinds.flatMap((kind) => kind(marks));
    const excludes = (a, b) => clash(a, b) || (turns && inCell(a, b));
    const after = new Map(
      strong.map((link) => [link, strong.filter(([from]) => excludes(link[1], from))]),
    );
    for (const start of CELLS.flatMap((cell) => marks[cell].map((digit) => node(digit)(cell)))) {
      const isApart = (link) =>
        through ||
        link.every(({ digit, cells }) => digit !== start.digit || !cells.includes(start.cells[0]));
      let latest = strong.filter((link) => excludes(start, link[0]) && isApart(link));
      const reached = new Set(latest);
      for (let length = 1; length < most; length++) {
        latest = distinct(latest.flatMap((link) => after.get(link)));
        latest = latest.filter((link) => isApart(link) && !reached.has(link));
        for (const link of latest) reached.add(link);
      }
      const isFalse = (other) => [...reached].some(([, to]) => excludes(to, other));
      const fails = stem
        ? empty(marks, CELLS).some((cell) =>
            marks[cell].every((digit) => isFalse(node(digit)(cell))),
          )
        : isFalse(start);
      if (fails) yield [start.cells[0], start.digit];
    }
  };

const hiddenSingle = (marks) =>
  pairs(UNITS, DIGITS)
    .map(([unit, digit]) => [places(marks, unit, digit), digit])
    .filter(([cells]) => cells.length === 1)
    .flatMap(([cells, digit]) => pairs(cells, without(DIGITS, [digit])));

/** These find exactly what their techniques remove. */
export const EXACT = {
  "hidden-single": hiddenSingle,
  pointing: confined(BOXES),
  claiming: confined(LINES),
  "naked-pair": naked(2),
  "naked-triple": naked(3),
  "naked-quad": naked(4),
  "hidden-pair": hidden(2),
  "hidden-triple": hidden(3),
  "x-wing": fish(2),
  swordfish: fish(3),
  jellyfish: fish(4),
  "finned-x-wing": fish(2, true),
  "finned-swordfish": fish(3, true),
  "finned-jellyfish": fish(4, true),
  skyscraper: turbot([ROWS, ROWS, share(column)], [COLUMNS, COLUMNS, share(row)]),
  "two-string-kite": turbot([ROWS, COLUMNS, share(box)]),
  "turbot-fish": turbot([UNITS, UNITS, sees]),
  "xy-wing": wing(2),
  "xyz-wing": wing(3),
  "w-wing": wWing,
  "empty-rectangle": emptyRectangle,
  "remote-pairs": remotePairs,
  "simple-colouring": colouring,
};

const plainChains = (through) => ({
  "x-chain": chain([unitLinks], { most: 40, through }),
  "xy-chain": chain([cellLinks], { most: 40, through }),
  aic: chain([cellLinks, unitLinks], { turns: true, most: 40, through }),
});

/** A chain may also remove one of its own candidates, but need not. */
export const AT_MOST = plainChains(true);

/** These find the plain form that the lesson spells out, or the smaller sets. */
export const AT_LEAST = {
  ...plainChains(false),
  "unique-rectangle": uniqueRectangle,
  "hidden-rectangle": hiddenRectangle,
  bug,
  "sue-de-coq": sueDeCoq,
  "als-xz": chain([setLinks], { most: 2 }),
  "als-xy-wing": chain([setLinks], { most: 3 }),
  "grouped-aic": chain([cellLinks, unitLinks, groupLinks], { turns: true }),
  "als-chain": chain([setLinks]),
  "als-aic": chain([setLinks, unitLinks], { turns: true }),
  "death-blossom": chain([setLinks], { most: 1, stem: true }),
};

/** Every run of up to four rows or columns. */
const RUNS = pairs([ROWS, COLUMNS], pairs(range(9), [1, 2, 3, 4]))
  .filter(([, [first, count]]) => first + count <= 9)
  .map(([lines, [first, count]]) => lines.slice(first, first + count).flat());

const canFill = (marks, [cell, ...rest], sum, used) =>
  cell === undefined
    ? sum === 0
    : without(marks[cell], used).some(
        (digit) => digit <= sum && canFill(marks, rest, sum - digit, [...used, digit]),
      );

const cageCombination = (marks, cages) =>
  cages.flatMap(({ cells, sum }) =>
    pairs(cells, DIGITS).filter(
      ([cell, digit]) => !canFill(marks, without(cells, [cell]), sum - digit, [digit]),
    ),
  );

function* ruleOf45(_, cages) {
  for (const area of [...RUNS, ...BOXES]) {
    const touching = cages.filter(({ cells }) => cells.some((cell) => area.includes(cell)));
    const inside = touching.filter(({ cells }) => without(cells, area).length === 0);
    for (const taken of [inside, touching]) {
      const covered = taken.flatMap(({ cells }) => cells);
      const left = [...without(area, covered), ...without(covered, area)];
      const digit = Math.abs(taken.reduce((rest, { sum }) => rest - sum, 5 * area.length));
      if (left.length === 1) yield* pairs(left, without(DIGITS, [digit]));
    }
  }
}

function* leftovers(marks, regions, givens) {
  for (const lines of RUNS) {
    const mostlyIn = regions.flatMap(({ cells }) =>
      without(cells, lines).length < 5 ? cells : [],
    );
    const sides = [without(lines, mostlyIn), without(mostlyIn, lines)];
    if (mostlyIn.length !== lines.length || sides[0].length > 6) continue;
    for (const [from, to] of [sides, [...sides].reverse()]) {
      const held = [...digitsIn(marks, from), ...from.map((cell) => Number(givens[cell]))];
      yield* pairs(to, without(DIGITS, held));
    }
  }
}

/** These also take the puzzle's cages or regions, and its givens. They find the plain form. */
export const WITH_RULES = {
  "cage-combination": cageCombination,
  "rule-of-45": ruleOf45,
  leftovers,
};
