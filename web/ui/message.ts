// What a card of the panel says: a headline, a few sentences, and buttons for what to do next.
import { button, closeButton, icon, make, rebuild } from "./dom";

export interface Offer {
  label: string;
  /** The cell that it would change. */
  cell?: string;
  /** It is set as a link, and does not take room from a long text. */
  minor?: boolean;
  act(): void;
}

export interface Message {
  tone: keyof typeof ICONS;
  headline: string;
  /** A few small words at the end of the headline. */
  aside?: string;
  lines?: string[];
  /** The cells that the lines speak of. Their names are set in bold, and outline them on hover. */
  cells?: string[];
  offers?: Offer[];
  dismiss?: () => void;
}

const ICONS = {
  info: "info",
  good: "check",
  warning: "alert",
  bad: "alert",
  hint: "hint",
  busy: "busy",
};

/** The buttons outlive a message that is replaced by one with the same words. */
const latest = new WeakMap<Element, Message>();

function withCellsInBold(text: string, cells: string[]): (Node | string)[] {
  if (cells.length === 0) return [text];
  const pieces = text.split(new RegExp(`\\b(${cells.join("|")})\\b`));
  return pieces.map((piece, index) =>
    index % 2 ? make("b", { "data-names": piece }, piece) : piece,
  );
}

/** Two leading spaces make a level of indentation. */
function sentence(text: string, cells: string[]): HTMLElement {
  const line = make("p", { class: "line" }, ...withCellsInBold(text, cells));
  line.style.paddingLeft = `${text.search(/\S/) / 2}em`;
  return line;
}

export function showMessage(card: HTMLElement, message: Message): void {
  const { tone, headline, aside, lines = [], cells = [], offers = [], dismiss } = message;
  latest.set(card, message);
  card.classList.toggle("long", lines.length > 4);
  const hasLinks = offers.some(({ minor }) => minor);
  card.classList.toggle("offering", offers.length > 0);
  card.classList.toggle("stepping", offers.length > 0 && !hasLinks && tone === "hint");
  card.classList.toggle("full", offers.length > 0 || lines.length > 2 || Boolean(dismiss));
  rebuild(card, [message, Boolean(dismiss)], () => {
    // The card takes the focus from a button that is about to go.
    const press = (act: (now?: Message) => void) => (): void => {
      card.focus();
      act(latest.get(card));
    };
    const top = make("p", { class: `headline ${tone}` }, icon(ICONS[tone]));
    top.append(make("span", {}, headline));
    if (aside) top.append(make("small", {}, aside));
    const close = press((now) => now?.dismiss?.());
    if (dismiss) top.append(closeButton("Close", close));
    const buttons = offers.map(({ label, cell, minor }, index) => {
      const take = press((now) => now?.offers?.[index].act());
      const made = button(cell === undefined ? {} : { "data-names": cell }, take, label);
      made.classList.toggle("link", Boolean(minor));
      return made;
    });
    const row =
      buttons.length > 0
        ? [make("div", { class: hasLinks ? "offers links" : "offers" }, ...buttons)]
        : [];
    return [top, ...lines.filter(Boolean).map((line) => sentence(line, cells)), ...row];
  });
}
