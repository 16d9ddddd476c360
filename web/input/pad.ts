// The digit pad, which takes the ring's place when the player chooses, and on a large grid.
import { symbolOf } from "../base/grid";
import { timesPlaced } from "../game/position";
import { analysis } from "../state/analysis";
import { game } from "../state/game";
import { input } from "../state/input";
import { button, byId, rebuild, setAttributes } from "../ui/dom";
import { onRefresh } from "../ui/refresh";
import { keyFace } from "./tools";

const KEYS_A_ROW = 10;

const pad = byId("pad");

function show(): void {
  const { tool, state, setting } = input;
  const { digits, size } = game.geometry;
  const holds = setting.chooser === "digit first";
  if (state.held !== null && (!holds || analysis.survey.finished)) input.letGo();
  pad.hidden = setting.chooser === "ring";
  document.body.classList.toggle("with-pad", !pad.hidden);
  if (pad.hidden) return;

  const keys = [...digits, 0];
  const rows = keys.length > KEYS_A_ROW ? 2 : 1;
  document.body.style.setProperty("--pad-rows", `${rows}`);
  pad.style.setProperty("--columns", `${Math.ceil(keys.length / rows)}`);
  pad.dataset.tool = tool;
  rebuild(pad, [size, holds], () =>
    keys.map((digit) =>
      button({ "data-digit": `${digit}` }, () => input.send({ type: "pad", digit }, false)),
    ),
  );
  keys.forEach((digit, index) => {
    const key = pad.children[index];
    const [face, name] = keyFace(tool, digit, symbolOf(digit));
    rebuild(key, digit || tool, () => [face]);
    setAttributes(key, {
      "aria-label": name,
      ...(holds && { "aria-pressed": state.held === digit }),
    });
    key.classList.toggle("done", digit !== 0 && timesPlaced(game.position, digit) >= size);
  });
}

export const startPad = (): void => onRefresh(show);
