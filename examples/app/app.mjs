// A small game of Sudoku. The package has the rules; this draws the board and takes the taps.
import { generate, LEVELS, startGame } from "nonet";

const byId = (id) => document.getElementById(id);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

let game;
let chosen = 0;
let steps = [];
let working = new AbortController();

function drawCell(button, { name, digit, isGiven, clashes, marks, struck }, index) {
  const crossed = struck.map((mark) => create("s", { textContent: mark }));
  button.replaceChildren(digit || marks.join(""), ...crossed);
  button.ariaLabel = `${name}: ${digit || "empty"}`;
  button.ariaCurrent = index === chosen;
  button.classList.toggle("given", isGiven);
  button.classList.toggle("clash", clashes);
  button.classList.toggle("marks", !digit);
}

function draw(message = game.isFinished ? "Solved!" : "") {
  for (const [index, cell] of game.cells.entries()) {
    drawCell(byId("board").children[index], cell, index);
  }
  byId("undo").disabled = !game.canUndo;
  byId("apply").disabled = steps.length === 0;
  byId("message").textContent = message;
}

/** A hint that was asked for before a move is of no use after it. */
function play(move) {
  working.abort();
  move();
  steps = [];
  localStorage.setItem("game", JSON.stringify(game));
  draw();
}

/** Slow calls move to a worker by themselves. The signal ends one that is no longer wanted. */
async function ask(question) {
  working.abort();
  working = new AbortController();
  const { signal } = working;
  try {
    await question(signal);
  } catch (error) {
    if (!signal.aborted) byId("message").textContent = error.message;
  }
}

async function open(puzzle) {
  game = await startGame(puzzle);
  const { size, box } = game.geometry;
  const [rows, columns] = box ?? [size, size];
  const cells = game.cells.map((_, index) => {
    const button = create("button");
    button.classList.toggle("right", (index + 1) % columns === 0 && (index + 1) % size !== 0);
    const row = Math.floor(index / size) + 1;
    button.classList.toggle("below", row % rows === 0 && row !== size);
    button.onclick = () => {
      chosen = index;
      draw(byId("message").textContent);
    };
    return button;
  });
  const keys = Array.from({ length: size }, (_, index) => {
    const onclick = () => play(() => game[byId("tool").value](chosen, index + 1));
    return create("button", { textContent: index + 1, onclick });
  });
  byId("board").style.setProperty("--size", size);
  byId("board").replaceChildren(...cells);
  byId("pad").replaceChildren(...keys);
  play(() => {});
}

const newPuzzle = () =>
  ask(async (signal) => {
    const [puzzle] = await generate({ difficulty: byId("level").value, signal });
    await open(puzzle);
  });

byId("level").append(...LEVELS.map((level) => create("option", { textContent: level })));
byId("new").onclick = newPuzzle;
byId("erase").onclick = () => play(() => game.erase(chosen));
byId("undo").onclick = () => play(() => game.undo());
byId("apply").onclick = () => play(() => game.apply(...steps));
byId("hint").onclick = () =>
  ask(async (signal) => {
    const hint = await game.hint({ signal });
    steps = hint.steps;
    draw(hint.text || steps.map(({ text }) => text).join(" "));
  });
document.onkeydown = ({ key }) => byId("pad").children[Number(key) - 1]?.click();

const saved = localStorage.getItem("game");
if (saved) open(saved).catch(newPuzzle);
else newPuzzle();
