// The dialog that gives a link to the puzzle or to the position.

import { positionFragment, puzzleFragment } from "../game/link";
import { hasProgress } from "../game/position";
import { game } from "../state/game";
import { openDialog } from "../ui/dialog";
import { byId, onClick, setText } from "../ui/dom";

export function startShare(): void {
  const text = byId<HTMLTextAreaElement>("share-text");
  const withWork = byId<HTMLInputElement>("share-position");
  const showLink = (): void => {
    const fragment = (withWork.checked ? positionFragment : puzzleFragment)(game.position);
    text.value = location.href.split("#")[0] + fragment;
    const holds = withWork.checked
      ? "The link holds the puzzle and its title, the digits, and your pencil marks and strikes."
      : "The link holds the puzzle, and none of your digits.";
    setText(byId("share-holds"), holds);
    setText(byId("copied"), "");
  };
  withWork.addEventListener("change", showLink);
  onClick("share", () => {
    withWork.checked = false;
    byId("share-choice").hidden = !hasProgress(game.position);
    byId("share-local").hidden = location.protocol !== "file:";
    showLink();
    openDialog("share-dialog");
  });
  onClick("copy", async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      setText(byId("copied"), "Copied");
    } catch {
      text.select();
      // The old way still works on a page served over plain HTTP.
      setText(byId("copied"), document.execCommand("copy") ? "Copied" : "Copy the selected text");
    }
  });
}
