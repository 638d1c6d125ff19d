import type { PuzzleInfo, Settings } from "./binding/types";
import { make } from "./dom";
import { later, type Message, write } from "./words";

export interface Dial {
  name: string;
  label: Message;
  greatest: number;
  value: string | number;
}

/** The puzzle's rules as dials. `labelOf` gives one's label in the language of the moment. */
export function ruleDials(
  puzzle: PuzzleInfo,
  settings: Settings,
  labelOf: (name: string) => string,
): Dial[] {
  return puzzle.dials.map(({ name, greatest, usual }) => ({
    name,
    label: () => labelOf(name),
    greatest,
    value: String(settings[name] ?? usual),
  }));
}

/** A row of fields for whole numbers from 1 up. */
export class Dials {
  private fields: { dial: Dial; box: HTMLInputElement }[] = [];

  constructor(
    private readonly row: HTMLElement,
    private readonly error: HTMLElement,
    private readonly prefix = "",
  ) {}

  /** As they are turned, whether or not that is in range. */
  get values(): Record<string, string> {
    return Object.fromEntries(this.fields.map(({ dial, box }) => [dial.name, box.value]));
  }

  offer(dials: Dial[]): void {
    const focused = this.fields.find(({ box }) => box === document.activeElement)?.dial.name;
    const shared = { type: "number", required: "", min: 1, "aria-describedby": this.error.id };
    this.fields = dials.map((dial) => ({
      dial,
      box: make("input", {
        ...shared,
        name: this.prefix + dial.name,
        max: dial.greatest,
        value: dial.value,
      }),
    }));
    this.row.replaceChildren(
      ...this.fields.map(({ dial, box }) =>
        make("label", {}, write(make("span"), dial.label), box),
      ),
    );
    this.fields.find(({ dial }) => dial.name === focused)?.box.focus({ preventScroll: true });
  }

  /** Nothing if one is out of its range, which is then said beside them. */
  read(): Record<string, string> | undefined {
    const bad = this.fields.find(({ box }) => !box.checkValidity());
    for (const { box } of this.fields) box.setAttribute("aria-invalid", String(box === bad?.box));
    write(this.error, bad && (() => later("badDial", bad.dial.label(), bad.dial.greatest)()));
    bad?.box.focus();
    return bad
      ? undefined
      : Object.fromEntries(
          this.fields.map(({ dial, box }) => [dial.name, String(box.valueAsNumber)]),
        );
  }
}

/** Those that differ from the contest's. */
export function unusual(puzzle: PuzzleInfo, settings: Settings): Settings {
  const isUsual = ([name, value]: [string, unknown]) =>
    puzzle.dials.some((dial) => dial.name === name && String(dial.usual) === String(value));
  return Object.fromEntries(Object.entries(settings).filter((one) => !isUsual(one)));
}
