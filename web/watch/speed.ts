// The speed slider. Ten notches make ten times the speed, and the last notch is unthrottled.
import "./markup";
import { byId, setAttributes, setText } from "../ui/dom";
import { playback } from "./playback";

export interface Scale {
  least: number;
  most: number;
  words(speed: number): string;
}

const ROUND_SPEEDS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

export const EVENTS_A_SECOND: Scale = {
  least: 0,
  most: 71,
  words: (speed: number): string => `${compact(speed)} a second`,
};

export const READING_PACE: Scale = {
  least: -3,
  most: 18,
  words: (speed: number): string => (speed === 1 ? "Reading pace" : `${speed}× pace`),
};

const slider = byId<HTMLInputElement>("speed");
let setting = { scale: EVENTS_A_SECOND, notch: 0 };

function speedAt(notch: number): number {
  const decade = Math.floor(notch / ROUND_SPEEDS.length);
  const round = ROUND_SPEEDS[notch - decade * ROUND_SPEEDS.length];
  return decade < 0 ? round / 10 ** -decade : round * 10 ** decade;
}

function readSlider(): void {
  setting.notch = slider.valueAsNumber;
  const speed = setting.notch === setting.scale.most ? Infinity : speedAt(setting.notch);
  const words = speed === Infinity ? "Unthrottled" : setting.scale.words(speed);
  setText(byId("speed-text"), words);
  setAttributes(slider, { "aria-valuetext": words });
  playback.setSpeed(speed);
}

/** From now on the slider shows this setting, and changes it. */
export function useSpeed(next: typeof setting): void {
  setting = next;
  Object.assign(slider, { min: next.scale.least, max: next.scale.most, value: next.notch });
  readSlider();
}

slider.addEventListener("input", readSlider);
