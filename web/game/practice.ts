// The techniques of other rules that can be practised. Each applies as soon as a puzzle is begun.
import type { Technique } from "nonet";

interface RulePractice {
  /** The kind of puzzle to generate. */
  variant: string;
  difficulty: string;
  /** The task is to write a digit, and not to strike one. */
  places: boolean;
}

export const RULE_PRACTICES: Partial<Record<string, RulePractice>> = {
  "cage-combination": { variant: "killer", difficulty: "easy", places: false },
  "rule-of-45": { variant: "killer", difficulty: "medium", places: true },
  leftovers: { variant: "jigsaw", difficulty: "medium", places: false },
};

export const canPractise = ({ id, can_practise }: Technique): boolean =>
  can_practise || id in RULE_PRACTICES;
