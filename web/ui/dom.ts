// Small helpers for the document. Text only ever goes in as text.

export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id) as Element | null;
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** One of the symbols in icons.html. */
export function icon(name: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#i-${name}`);
  return svg;
}

export function button(
  attributes: Record<string, string>,
  act: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = make("button", attributes, ...children);
  element.addEventListener("click", act);
  return element;
}

export function closeButton(label: string, act: () => void): HTMLButtonElement {
  return button({ class: "plain", "aria-label": label, title: label }, act, icon("close"));
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener("click", () => act());
}

/** These leave alone what is already right, since screen readers announce every change. */
export function setAttributes(element: Element, values: Record<string, string | boolean>): void {
  for (const [name, value] of Object.entries(values)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const drawnFrom = new WeakMap<Element, string>();

/** Builds an element's children again if the data that they show has changed. */
export function rebuild(element: Element, data: unknown, build: () => (Node | string)[]): void {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...build());
  element.scrollTop = 0;
}

/** Unlike `disabled`, this lets a button keep the focus when its own press exhausts it. */
export function setAvailable(id: string, available: boolean): void {
  setAttributes(byId(id), { "aria-disabled": !available });
}
