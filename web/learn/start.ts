// The ways into Learn, Practise and Other ways.

import { addHintOffer } from "../card/hints";
import { addNewChoice } from "../dialogs/new-puzzle";
import { onClick } from "../ui/dom";
import { openLearn, startLearnDialog } from "./dialog";
import { startTasks } from "./task";
import { showOtherWays } from "./ways";

export function startLearning(): void {
  startLearnDialog();
  startTasks(openLearn);
  onClick("learn", openLearn);
  addNewChoice("new-practice", "Practice", "A technique of your choice", () => openLearn());
  addHintOffer((step) => ({
    label: "Other ways",
    minor: true,
    act: () => void showOtherWays(step),
  }));
  addHintOffer((step) => ({ label: "How it works", minor: true, act: () => openLearn(step.id) }));
}
