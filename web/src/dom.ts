/** The element with this id, which index.html must have. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);

/** Strings among `children` become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

const LONGEST_TEXT = 3000;

/** Text with its blanks as they are. */
export function block(text: string): HTMLElement {
  const shown = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\n…` : text;
  return make("pre", { tabindex: 0 }, shown);
}

/** A new button. A double click presses it once. */
export function action(label: string, id: string, onClick: () => void): HTMLElement {
  const control = make("button", { type: "button", id }, label);
  control.addEventListener("click", ({ detail }) => {
    if (detail <= 1) onClick();
  });
  return control;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(control: HTMLElement, isEnabled: boolean): void {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/** A double click or a held key presses it once, unless it has `data-repeats`. */
export function onPress(id: string, action: () => void): void {
  const control = button(id);
  const isRepeatable = control.dataset.repeats !== undefined;
  control.addEventListener("click", ({ detail }) => {
    if (control.getAttribute("aria-disabled") !== "true" && (detail <= 1 || isRepeatable)) action();
  });
  control.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !isRepeatable) event.preventDefault();
  });
}

/** If it has the focus, that goes to the button with the id `heir`. */
export function hide(hidden: HTMLElement, heir: string): void {
  if (hidden.contains(document.activeElement)) button(heir).focus({ preventScroll: true });
  hidden.hidden = true;
}

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
