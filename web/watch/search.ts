// Backtrack and propagate, alone or side by side on one clock.
import { type Scene, type SearchMethod, type Status, survey } from "nonet";
import { addSign, solverDrawing } from "../board/drawing";
import { Engine } from "../engine/engine";
import { libraryPuzzle, type Puzzle } from "../game/position";
import { BLANK, cellNamed } from "../grid";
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

  /** Both calls go at once, so that no later run's start can come between them. */
  async start(): Promise<Frame> {
    const started = engine.ask("searchStart", libraryPuzzle(this.puzzle), this.methods);
    const scenes = engine.ask("searchSeek", 0);
    return (await started) ? this.frame(await scenes) : this.refusal();
  }

  async advance(events: number): Promise<Frame> {
    return this.frame(await engine.ask("searchForwardTo", this.events + events));
  }

  async back(): Promise<Frame> {
    return this.frame(await engine.ask("searchSeek", Math.max(this.events - 1, 0)));
  }

  private async frame(scenes: Scene[]): Promise<Frame> {
    if (scenes.some(({ event }) => event === "solved")) {
      this.status ??= await engine.ask("puzzleStatus", libraryPuzzle(this.puzzle));
    }
    const views = scenes.map((scene) => sceneView(scene, this.status));
    const frame = scenes.length > 1 ? sideBySide(scenes, views) : alone(scenes[0], views[0]);
    this.events = frame.events;
    return frame;
  }

  private refusal(): Frame {
    const { givens } = this.puzzle;
    const { clashing } = survey({ givens });
    const drawing = solverDrawing(givens, givens, BLANK);
    addSign(drawing, "clash", clashing.map(cellNamed));
    const lines = [
      `No search can start until ${listOf(clashing)} agree. Mend them on the Play tab.`,
    ];
    const message: Message = { tone: "bad", headline: "The givens clash", lines };
    return { drawing, message, counters: [], filled: [], events: 0, finished: true };
  }
}
