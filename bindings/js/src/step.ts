// One deduction, as docs/techniques.md describes it. Cells go by name, such as "r4c7".

export interface Candidate {
  cell: string;
  digit: number;
}

export type Role = "pattern" | "support" | "assumption" | "on" | "off";

export interface LinkEnd extends Candidate {
  on: boolean;
  /** All the cells of a group, of which `cell` is the first. */
  cells?: string[];
  als?: { cells: string[]; digits: number[] };
}

export interface Link {
  from: LinkEnd;
  to: LinkEnd;
  branch: number;
}

export interface Step {
  id: string;
  technique: string;
  family: string;
  rating: number;
  look: string;
  /** What `look` names, and no more. */
  targets: { cells: string[]; units: string[]; digits: number[] };
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  cells: (Candidate & { role: Role })[];
  units: { unit: string; role: Role }[];
  links: Link[];
  /** The indexes of the puzzle's rules that it leans on. */
  rules?: number[];
  /** With the option `brief`, a long proof in a few words. */
  brief?: string;
  grid: string;
  candidates: string[];
}
