// Learn: a list of the techniques, and for each a few lines, a drawn example and Practise.

import { type Technique, techniques } from "nonet";
import { shapeOf } from "../base/geometry";
import { parseDigits } from "../base/grid";
import { axes, Diagram, followSentences } from "../board/diagram";
import { addStep, solverDrawing } from "../board/drawing";
import { Legend, stepEntries } from "../board/legend";
import { canPractise } from "../game/practice";
import { Engine } from "../state/engine";
import { addDialog, openDialog } from "../ui/dialog";
import { button, byId, make, onClick, setAttributes, setAvailable, setText } from "../ui/dom";
import { showMessage } from "../ui/message";
import { resultOf, stepMessage } from "../ui/step";
import { formatNumber } from "../ui/words";
import type { Example } from "../worker/example";
import markup from "./learn.html";
import { isSearching, practise, prepareToPractise, stopSearching } from "./practise";

const FAMILIES: Record<string, string> = {
  single: "Singles",
  intersection: "Intersections",
  subset: "Subsets",
  fish: "Fish",
  digit: "Patterns of one digit",
  wing: "Wings",
  uniqueness: "Uniqueness",
  als: "Almost locked sets",
  chain: "Chains",
  rule: "Killers, jigsaws and other rules",
};
/** The words that lessons use without ado. */
const TERMS: [RegExp, string][] = [
  [/\bsee(s|ing)?\b/, "A cell sees the others of its row, column and box."],
  [/\bunits?\b/, "A unit is a row, a column or a box."],
  [/\blines?\b/, "A line is a row or a column."],
  [/\bcandidates?\b/, "A candidate is a digit that a cell could still hold."],
];
const OTHERS = "When all else fails";

const engine = new Engine();
const diagram = new Diagram();

const content = make("div", { id: "learn-content" });
content.innerHTML = markup;
const dialog = addDialog("learn-dialog", "Learn a technique", content);
const legend = new Legend(byId("lesson-legend"));

let catalogue: Technique[] = [];
let current: Technique | undefined;

const neighbour = (by: number): Technique | undefined =>
  current && catalogue[catalogue.indexOf(current) + by];

function drawExample(technique: Technique, { shape, givens, step }: Example): void {
  const drawing = solverDrawing({ shape: shape && shapeOf(shape), givens }, parseDigits(step.grid));
  byId("lesson-board").replaceChildren(diagram.element, ...axes(drawing.geometry));
  addStep(drawing, step);
  diagram.show(drawing, "The example, drawn on a board");
  legend.show(stepEntries(drawing));
  const message = stepMessage(step);
  if (step.technique === technique.name) message.headline = "In this example";
  // On the rating's path, a forcing chain keeps its conclusion for the end.
  if (step.family === "forcing" && !shape) message.lines?.unshift(`${resultOf(step)}, as follows.`);
  showMessage(byId("lesson-step"), message);
  byId("lesson-step").dataset.technique = step.id;
}

/** The last example stays until the next has come, so that turning the page does not blink. */
async function showExample(technique: Technique): Promise<void> {
  setAttributes(byId("lesson"), { "aria-busy": true });
  const example = await engine.ask("findExample", technique);
  if (current !== technique) return;
  for (const id of ["lesson-figure", "lesson-words"]) byId(id).hidden = !example;
  if (example) drawExample(technique, example);
  else setText(byId("lesson-summary"), `${technique.summary} An example would fill pages.`);
  setAttributes(byId("lesson"), { "aria-busy": false });
}

function showSearch(grids?: number): void {
  setText(byId("practise"), isSearching() ? "Cancel" : "Practise");
  const tried = grids ? ` ${formatNumber(grids)} grids tried.` : "";
  setText(
    byId("lesson-progress"),
    isSearching() ? `Looking for a puzzle that needs it…${tried}` : "",
  );
}

function cancelSearch(): void {
  stopSearching();
  showSearch();
}

/** With no technique, the list. */
function show(technique?: Technique): void {
  const before = current;
  current = technique;
  cancelSearch();
  setText(byId("learn-dialog-title"), technique?.name ?? "Learn a technique");
  byId("syllabus").hidden = Boolean(technique);
  byId("lesson").hidden = !technique;
  if (!technique) {
    if (before) byId(`learn-${before.id}`).focus();
    return;
  }
  setText(byId("lesson-summary"), technique.summary);
  const used = TERMS.filter(
    ([word]) => word.test(technique.summary) && (technique.family !== "rule" || !word.test("line")),
  );
  setText(byId("lesson-terms"), used.map(([, meaning]) => meaning).join(" "));
  setAvailable("lesson-previous", Boolean(neighbour(-1)));
  setAvailable("lesson-next", Boolean(neighbour(1)));
  byId("practise").hidden = !canPractise(technique);
  byId("lesson-body").scrollTop = 0;
  if (!before) byId("lesson-body").focus();
  if (!before) for (const id of ["lesson-figure", "lesson-words"]) byId(id).hidden = true;
  showExample(technique);
}

function pressPractise(): void {
  if (isSearching() || !current) cancelSearch();
  else practise(current, showSearch);
}

/** Opens the list, or the lesson of the technique with this id. */
export function openLearn(id?: string): void {
  current = undefined;
  openDialog(dialog.id);
  prepareToPractise();
  engine.warmUp();
  show(catalogue.find((technique) => technique.id === id));
}

function buildSyllabus(): void {
  const groupOf = ({ family }: Technique): string => FAMILIES[family] ?? OTHERS;
  const all = techniques();
  const groups = [...Object.values(FAMILIES), OTHERS].map((heading) => ({
    heading,
    members: all.filter((technique) => groupOf(technique) === heading),
  }));
  catalogue = groups.flatMap(({ members }) => members);
  for (const { heading, members } of groups) {
    const buttons = members.map((technique) =>
      button({ id: `learn-${technique.id}` }, () => show(technique), technique.name),
    );
    byId("syllabus").append(make("h3", {}, heading), make("div", { class: "chips" }, ...buttons));
  }
}

export function startLearnDialog(): void {
  buildSyllabus();
  followSentences(byId("lesson-step"), (cells) => diagram.outline(cells));
  onClick("lesson-all", () => show());
  onClick("lesson-previous", () => neighbour(-1) && show(neighbour(-1)));
  onClick("lesson-next", () => neighbour(1) && show(neighbour(1)));
  onClick("practise", pressPractise);
  dialog.addEventListener("close", () => dialog.open || cancelSearch());
}
