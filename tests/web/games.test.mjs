// Games, their histories and their storage, away from any browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { logic, MemoryStorage, newTab } from "./logic.mjs";
import { CLASSIC, changed, INKALA, randomNumbers, SOLUTION, TWO_WAYS } from "./puzzles.mjs";

const CELLS = logic.classic().cells;
const { begin, digitAt, newGame, parseDigits, play } = logic;

const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const SAVED_1 = sample("saved-game-1.json");

const start = (line, title = "A puzzle") => begin({ givens: parseDigits(line) }, title);
const board = ({ position }) => CELLS.map((cell) => digitAt(position, cell) || ".").join("");
const write = (game, cell, digit) => game.move(play(game.position, "write", cell, digit));
const blanks = (line) => [...line].flatMap((digit, cell) => (digit === "." ? [cell] : []));

function playing(memory, line = CLASSIC) {
  const tab = newTab(memory);
  tab.game.open(tab.store.begun(start(line)) ?? newGame(start(line)));
  return tab;
}

test("a whole history is saved, and goes back and forth", () => {
  const memory = new MemoryStorage();
  const { game } = playing(memory);
  const random = randomNumbers(1);
  const positions = [game.position];
  while (positions.length < 200) {
    const move = ["write", "mark", "mark", "strike", "erase"][random(5)];
    const cell = blanks(CLASSIC)[random(51)];
    game.move(play(game.position, move, cell, move === "erase" ? 0 : 1 + random(9)));
    positions[game.record.past.length] = game.position;
  }
  const reloaded = playing(memory).game;
  for (const [way, order] of [
    ["undo", [...positions].reverse()],
    ["redo", positions],
  ]) {
    for (const position of order) {
      assert.deepEqual(reloaded.position, position);
      reloaded[way]();
    }
  }
});

test("only solved and untouched games are ever dropped", () => {
  const memory = new MemoryStorage();
  const { game, store } = newTab(memory);
  for (let round = 0; round < 25; round++) {
    for (const solution of [SOLUTION, changed(SOLUTION, { r1c3: 1 })]) {
      game.open(newGame(start(CLASSIC)));
      game.move(logic.fill(game.position, parseDigits(solution)));
    }
    game.open(newGame(start(INKALA)));
    game.open(newGame(logic.EMPTY));
  }
  store.tidy();
  const kept = (line) => store.all().filter((record) => board(record) === line).length;
  const lines = [changed(SOLUTION, { r1c3: 1 }), INKALA, SOLUTION, ".".repeat(81)];
  assert.deepEqual(lines.map(kept), [25, 25, 20, 20]);
});

test("saves that cross each other lose nothing", () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = randomNumbers(seed);
    const first = new MemoryStorage();
    playing(first);
    // As in a browser, each tab has a copy of the storage that hears of the other's writes late.
    const copies = [first, new MemoryStorage(Object.fromEntries(first.items))];
    let latest = first;
    for (const copy of copies) {
      copy.setItem = (key, text) => {
        copy.items.set(key, text);
        latest = copy;
      };
    }
    const games = copies.map((copy) => playing(copy).game);
    const deliver = () => {
      const { items } = latest;
      for (const copy of copies) copy.items = new Map(items);
      for (const game of games) game.follow();
    };
    for (const [index, cell] of blanks(CLASSIC).entries()) {
      write(games[random(2)], cell, Number(SOLUTION[cell]));
      if (random(3) === 0 || index % 8 === 0) deliver();
    }
    for (let round = 0; round < 3; round++) deliver();
    assert.deepEqual(games.map(board), [SOLUTION, SOLUTION], `seed ${seed}`);
  }
});

test("a full storage is reported, and what it refused is saved once there is room", () => {
  const memory = new MemoryStorage();
  const other = playing(memory, INKALA).game.record.id;
  const { game, store, storage } = playing(memory);
  memory.room = [...memory.items.values()].join("").length;
  write(game, 2, 4);
  write(game, 3, 6);
  assert.equal(storage.refusal, "full");
  assert.equal(store.all().length, 2);
  store.delete(other);
  assert.equal(storage.refusal, null);
  assert.equal(board(playing(memory).game), changed(CLASSIC, { r1c3: 4, r1c4: 6 }));
});

test("version 1 keeps its position, history, other games and options", () => {
  const memory = new MemoryStorage({ nonet: SAVED_1 });
  newTab(memory).store.migrate();
  assert.equal(memory.getItem("nonet"), null);
  assert.equal(JSON.parse(memory.getItem("nonet.options")).showPeers, false);
  const old = JSON.parse(SAVED_1);
  const [current, shelved, ...more] = newTab(memory).store.listed();
  const positions = [current, logic.undo(current), logic.redo(current), shelved];
  assert.deepEqual(
    positions.map(({ position }) => position),
    [old.position, old.past[0], old.future[0], old.shelf[0]].map(logic.readPosition),
  );
  assert.deepEqual(more, []);
});

test("a history of version 1 that ran through several puzzles becomes a game for each", () => {
  const old = JSON.parse(SAVED_1);
  const [fresh] = old.past;
  const at = (givens, player = {}, more = {}) => ({
    ...fresh,
    givens,
    player: changed(fresh.player, player),
    ...more,
  });
  const typed = (givens) => at(changed(fresh.player, givens), {}, { entering: true });
  const example = at(TWO_WAYS, {}, { title: "Example puzzle" });
  const saved = {
    ...old,
    past: [example, fresh, at(CLASSIC, { r1c3: 4 }), at(INKALA), at(INKALA, { r1c2: 1 })],
    position: at(CLASSIC, { r1c3: 4, r1c4: 6 }),
    future: [typed({ r1c1: 1, r1c2: 2 }), typed({ r1c1: 1 }), typed({}), at(CLASSIC, { r1c4: 6 })],
    shelf: [at(INKALA, { r1c2: 1, r1c3: 2 }), example],
  };
  const { store } = newTab(new MemoryStorage({ nonet: JSON.stringify(saved) }));
  store.migrate();
  assert.deepEqual(
    store.all().map((game) => [board(game).slice(0, 4), game.past.length, game.future.length]),
    [
      ["5346", 2, 1],
      ["812.", 2, 0],
      ["12..", 2, 0],
    ],
  );
});

test("version 1 stays until all of it is saved again, and is not taken twice", () => {
  const memory = new MemoryStorage({ nonet: SAVED_1 });
  memory.room = SAVED_1.length + 1200;
  const first = newTab(memory);
  first.game.show(first.store.migrate());
  write(first.game, 5, 8);
  assert.deepEqual([first.storage.refusal, memory.getItem("nonet")], ["full", SAVED_1]);
  memory.room = Infinity;
  const { store } = newTab(memory);
  assert.equal(board(store.migrate()), board(first.game));
  assert.deepEqual([store.all().length, memory.getItem("nonet")], [2, null]);
});

test("version 2 opens, and is the same once it is written as version 3", () => {
  const stored = Object.entries(JSON.parse(sample("saved-game-2.json")));
  const texts = Object.fromEntries(stored.map(([key, value]) => [key, JSON.stringify(value)]));
  const { store, storage } = newTab(new MemoryStorage(texts));
  const [game] = store.all();
  assert.equal(board(game), changed(CLASSIC, { r1c3: 4 }));
  assert.equal(board(logic.redo(game)), changed(CLASSIC, { r1c3: 4, r9c1: 3 }));
  assert.deepEqual(logic.firstPosition(game), start(CLASSIC, "three.txt"));
  const list = store.list(game.source.list);
  assert.deepEqual(logic.readGame(JSON.parse(logic.writeGame(game)), game.id), game);
  assert.deepEqual(logic.readList(JSON.parse(logic.writeList(list))), list);
  assert.deepEqual([game.origin, storage.foundDamaged], ["own", false]);
});

test("a game of version 2 that began as a position is somebody else's", () => {
  const [saved] = Object.values(JSON.parse(sample("saved-game-2.json"))).filter(({ past }) => past);
  assert.equal(logic.readGame({ ...saved, past: [] }, "abc").origin, "shared");
  assert.equal(
    logic.readGame({ ...saved, past: [] }, "abc-1").origin,
    "own",
    "it came from version 1",
  );
});

test("version 3 opens with its rules, strikes and colours, and is written the same", () => {
  const saved = JSON.parse(sample("saved-game-3.json"))["nonet.game.killer"];
  const game = logic.readGame(saved, "killer");
  const { shape, player, struck, cellColours, markColour2 } = game.position;
  assert.deepEqual([shape.size, shape.rules.length, game.seconds, game.origin], [4, 2, 75, "own"]);
  assert.deepEqual([player[1], struck[2], cellColours[5], markColour2[3]], [4, 2, 3, 4]);
  assert.equal(logic.firstPosition(game).shape.rules.length, 1);
  assert.deepEqual(JSON.parse(logic.writeGame(game)), saved);
  for (const damage of [
    { shape: { ...shape, size: 5 } },
    { shape: { ...shape, rules: [{ type: "?" }] } },
    { player: "5".padEnd(16, ".") },
  ]) {
    assert.throws(() =>
      logic.readGame({ ...saved, position: { ...saved.position, ...damage } }, "killer"),
    );
  }
});

test("a damaged game is set aside and a later version's is left, and the others open", () => {
  const memory = new MemoryStorage();
  const { game } = playing(memory);
  write(game, 2, 4);
  const [good] = memory.items.values();
  const edits = [
    ['"53..7', '"53.7'],
    ['{"2":"."}', '{"0":"1"}'],
    ['{"2":"."}', '{"2":"x"}'],
    ['"past":[{', '"past":[{"title":7,'],
    ['"played":', '"played":1e99,"was":'],
  ];
  const damaged = ["null", good.slice(0, 99), ...edits.map((edit) => good.replace(...edit))];
  for (const [index, text] of damaged.entries()) memory.setItem(`nonet.game.bad${index}`, text);
  const { store, storage } = newTab(memory);
  assert.deepEqual([store.all().length, storage.foundDamaged], [1, true]);
  assert.deepEqual([...memory.items.values()], [good, ...damaged]);

  const key = `nonet.game.${game.record.id}`;
  memory.setItem(key, '{"version":4}');
  write(game, 3, 6);
  assert.equal(memory.getItem(key), '{"version":4}');
  assert.deepEqual(store.all().map(board), [changed(CLASSIC, { r1c3: 4, r1c4: 6 })]);
});

test("the ring is on the screen, and round its cell or clear of it", () => {
  const screens = [
    [360, 640, 336, 18, 56],
    [640, 360, 280, 18, 50],
    [568, 320, 240, 18, 44],
    [1280, 720, 648, 122, 36],
  ];
  for (const [width, height, side, left, top] of screens) {
    const size = side / 9;
    for (let cell = 0; cell < 81; cell++) {
      const box = {
        x: left + size * (cell % 9),
        y: top + size * Math.floor(cell / 9),
        width: size,
        height: size,
      };
      const { x, y, radius, band, displaced } = logic.placeRing(
        box,
        { x: 0, y: 0, width, height },
        1,
      );
      const reach = radius + band / 2;
      const where = `cell ${cell} at ${width}`;
      assert.ok(x >= reach && y >= reach && x + reach <= width && y + reach <= height, where);
      const offset = Math.hypot(box.x + size / 2 - x, box.y + size / 2 - y);
      assert.ok(
        displaced ? logic.distanceToBox(x, y, box) > reach : offset < radius - band / 2 - 10,
        where,
      );
    }
  }
});
