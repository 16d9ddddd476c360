// The two faces of the panel.
import { byId, onClick, setAttributes } from "./dom";
import { onRefresh, refresh } from "./refresh";

const TABS = ["play", "watch"] as const;
type Tab = (typeof TABS)[number];

let current: Tab = "play";
const listeners: (() => void)[] = [];

export const currentTab = (): Tab => current;

export function onTabChange(listener: () => void): void {
  listeners.push(listener);
}

export function showTab(tab: Tab): void {
  if (tab === current) return;
  current = tab;
  for (const listener of listeners) listener();
  refresh();
}

export function startTabs(): void {
  for (const tab of TABS) onClick(`tab-${tab}`, () => showTab(tab));
  byId("tabs").addEventListener("keydown", (event) => {
    if (!["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    event.preventDefault();
    showTab(current === "play" ? "watch" : "play");
    byId(`tab-${current}`).focus();
  });
  onRefresh(() => {
    for (const tab of TABS) {
      const shown = tab === current;
      setAttributes(byId(`tab-${tab}`), { "aria-selected": shown, tabindex: shown ? "0" : "-1" });
      byId(tab).hidden = !shown;
    }
  });
}
