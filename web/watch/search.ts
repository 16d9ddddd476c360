// Backtrack and propagate, alone or side by side on one clock.
import { type Scene, type SearchMethod, type Status, survey } from "nonet";
import { addSign, solverDrawing } from "../board/drawing";
import { libraryPuzzle, type Puzzle } from "../game/position";
import { Engine } from "../state/engine";
import type { Message } from "../ui/message";
import { capitalise, formatNumber, listOf, plural } from "../ui/words";
import type { Frame, Run, View } from "./run";
import { cellsOf, sceneView } from "./scene";

/** It works in short slices, so it is never cancelled, and keeps its optimised code between runs. */
const engine = new Engine();

const nameOf = ({ method }: Scene): string => capitalise(method);

function alone(scene: Scene, view: View): Frame {
  const { events, finished, guesses } = scene;
  const depth = finished ? "" : ` · depth ${guesses.length}`;
  const aside = `event ${formatNumber(events)}${depth}`;
  return { ...view, events, finished, message: { ...view.message, aside } };
}

function raceMessage(scenes: Scene[], ending: Message): Message {
  const [first, second] = [...scenes].sort(
    (a, b) => a.events - b.events || Number(b.finished) - Number(a.finished),
  );
  if (!first.finished) {
    const lines = scenes.map((scene) => `${nameOf(scene)}: ${scene.text}`);
    return { tone: "info", headline: "Side by side", lines };
  }
  const took = `${nameOf(first)} took ${plural(first.events, "event")}`;
  if (!second.finished) {
    const lines = [`${took}.`, `${nameOf(second)}: ${second.text}`];
    return { tone: "info", headline: `${nameOf(first)} is done`, lines };
  }
  const ratio = Number((second.events / first.events).toPrecision(2));
  const times = ratio > 1 ? `: about ${formatNumber(ratio)} times as many` : "";
  const lines = [
    `${took} and ${nameOf(second)} ${formatNumber(second.events)}${times}.`,
    "An event of Propagate is more work, since it keeps every cell’s candidates.",
  ];
  return { ...ending, lines };
}

function sideBySide(scenes: Scene[], views: View[]): Frame {
  const events = Math.max(...scenes.map((scene) => scene.events));
  const finished = scenes.every((scene) => scene.finished);
  const sides: Frame["sides"] = scenes.map((scene, index) => {
    const view = views[index];
    const counters: View["counters"] = [["Events", formatNumber(scene.events)], ...view.counters];
    return [nameOf(scene), { ...view, counters }];
  });
  const aside = finished ? undefined : `tick ${formatNumber(events)}`;
  const message = {
    ...raceMessage(scenes, views[0].message),
    aside,
    cells: scenes.flatMap(cellsOf),
  };
  return { drawing: views[0].drawing, message, counters: [], filled: [], events, finished, sides };
}

export class SearchRun implements Run {
  private events = 0;
  private status?: Status;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly methods: SearchMethod[],
  ) {}

  async start(): Promise<Frame> {
    const { clashing, broken } = survey(libraryPuzzle({ ...this.puzzle, allowed: undefined }));
    return clashing.length > 0 ? this.refusal(clashing, broken) : this.go("searchSeek", 0);
  }

  advance(events: number): Promise<Frame> {
    return this.go("searchForwardTo", this.events + events);
  }

  back(): Promise<Frame> {
    return this.go("searchSeek", Math.max(this.events - 1, 0));
  }

  private async go(how: "searchSeek" | "searchForwardTo", events: number): Promise<Frame> {
    const scenes = await engine.ask(how, libraryPuzzle(this.puzzle), this.methods, events);
    if (scenes.some(({ event }) => event === "solved")) {
      this.status ??= await engine.ask("puzzleStatus", libraryPuzzle(this.puzzle));
    }
    const views = scenes.map((scene) => sceneView(this.puzzle, scene, this.status));
    const frame = scenes.length > 1 ? sideBySide(scenes, views) : alone(scenes[0], views[0]);
    this.events = frame.events;
    return frame;
  }

  private refusal(clashing: string[], broken?: string): Frame {
    const drawing = solverDrawing(this.puzzle);
    addSign(drawing, "clash", clashing);
    const cause = broken ?? `The digits in ${listOf(clashing)} clash.`;
    const lines = [`${cause} Mend that on the Play tab, and a search can start.`];
    const message: Message = { tone: "bad", headline: "The givens clash", lines };
    return { drawing, message, counters: [], filled: [], events: 0, finished: true };
  }
}
