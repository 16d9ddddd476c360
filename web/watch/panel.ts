// The Watch panel: the method, the current event, the counters and the transport.
import "./markup";
import { cellArea, Pen } from "../board/pen";
import type { Picture, Sign } from "../board/picture";
import { drawSign, SIGNS } from "../board/signs";
import { game } from "../game/game";
import { SharpCanvas } from "../ui/canvas";
import { byId, make, onClick, rebuild, setAttributes, setAvailable, setText } from "../ui/dom";
import { type Message, showMessage } from "../ui/message";
import { onRefresh } from "../ui/refresh";
import { onTabChange } from "../ui/tabs";
import { capitalise, formatNumber } from "../ui/words";
import { showChart } from "./chart";
import { type Method, playback } from "./playback";

/** Ten notches of the slider make ten times the speed. Its last notch is unthrottled. */
const NOTCHES_PER_DECADE = 10;
const ROUND_SPEEDS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

const METHODS: Record<Method, { headline: string; about: string; notch: number; signs: Sign[] }> = {
  backtrack: {
    headline: "Trial and error",
    about:
      "Tries 1 to 9 in each empty cell, column by column, and takes a digit back when it is stuck.",
    notch: 7,
    signs: ["trying", "placed", "cause"],
  },
  propagate: {
    headline: "Force, then guess",
    about:
      "Fills cells that have one candidate left. Failing that it guesses, and keeps a copy to go back to.",
    notch: 5,
    signs: ["trying", "placed", "guess"],
  },
  person: {
    headline: "Reason, never guess",
    about: "Takes the easiest step there is, from singles up to chains, and explains each one.",
    notch: 0,
    signs: [],
  },
};

const slider = byId<HTMLInputElement>("speed");
let speedWasChosen = false;

function readSlider(): void {
  const notch = slider.valueAsNumber;
  const decade = 10 ** Math.floor(notch / NOTCHES_PER_DECADE);
  const unthrottled = slider.value === slider.max;
  const speed = unthrottled ? Infinity : ROUND_SPEEDS[notch % NOTCHES_PER_DECADE] * decade;
  const words = unthrottled ? "Unthrottled" : `${formatNumber(speed)} a second`;
  setText(byId("speed-text"), words);
  setAttributes(slider, { "aria-valuetext": words });
  playback.setSpeed(speed);
}

function chooseMethod(method: Method): void {
  playback.setMethod(method);
  if (!speedWasChosen) slider.valueAsNumber = METHODS[method].notch;
  readSlider();
}

function legendItem(sign: Sign): HTMLElement {
  const swatch = make("canvas");
  new SharpCanvas(swatch, (context, ratio) => {
    const pen = new Pen(context, swatch.width, ratio);
    pen.box(cellArea(0), { fill: `${SIGNS[sign].hue}-wash` }, 0.15);
    drawSign(pen, 0, sign);
  });
  return make("span", { "data-sign": sign }, swatch, capitalise(SIGNS[sign].words));
}

function message(): Message {
  const { frame, slow, method } = playback;
  if (slow) {
    const offers = [{ label: "Cancel", act: (): void => playback.stop() }];
    return { tone: "busy", headline: "Looking for the next step…", offers };
  }
  const { headline, about } = METHODS[method];
  return frame?.message ?? { tone: "info", headline, lines: [about] };
}

function showFigures(): void {
  const { counters = [], filled = [] } = playback.frame ?? {};
  byId("figures").hidden = !playback.frame;
  const names = counters.map(([name]) => name);
  rebuild(byId("counters"), names, () =>
    names.map((name) => make("div", {}, make("dt", {}, name), make("dd"))),
  );
  for (const [index, figure] of byId("counters").querySelectorAll("dd").entries()) {
    setText(figure, counters[index][1]);
  }
  setText(byId("filled"), `${filled.at(-1) ?? 0} of 81 cells filled`);
  showChart(filled);
}

function show(): void {
  const { frame, playing, running, idle, slow, method } = playback;
  showMessage(byId("event"), message());
  // Screen readers hear the events that are stepped through, and not a torrent.
  setAttributes(byId("event"), { "aria-busy": !idle && !slow });
  for (const item of byId("legend").querySelectorAll("span")) {
    item.hidden = !METHODS[method].signs.includes(item.dataset.sign as Sign);
  }
  showFigures();
  const label = playing ? "Pause" : "Play";
  setAttributes(byId("run"), { "aria-label": label, title: `${label} (Space)` });
  setAttributes(byId("run-icon"), { href: `#i-${label.toLowerCase()}` });
  setAvailable("back", Boolean(frame?.events));
  setAvailable("forward", !frame?.finished);
  setAvailable("stop", running);
  document.body.classList.toggle("reasoning", running && method === "person");
}

/** What the board shows in place of the game, if anything. */
export const watchPicture = (): Picture | null => playback.frame?.picture ?? null;

export function startWatchPanel(): void {
  const signs = new Set(Object.values(METHODS).flatMap((method) => method.signs));
  byId("legend").append(...[...signs].map(legendItem));
  byId("methods").addEventListener("change", ({ target }) => {
    chooseMethod((target as HTMLInputElement).value as Method);
  });
  slider.addEventListener("input", () => {
    speedWasChosen = true;
    readSlider();
  });
  chooseMethod("backtrack");
  onClick("run", () => playback.toggle());
  onClick("back", () => playback.step(-1));
  onClick("forward", () => playback.step(1));

  // Whatever turns to the game ends the run, and the board is the player's again.
  const stop = (): void => playback.stop();
  for (const id of ["stop", "solve"]) onClick(id, stop);
  game.onChange(stop);
  onTabChange(stop);
  onRefresh(show);
}
