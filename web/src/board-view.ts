import type { Cell, Position } from "./binding/types";
import { boxAround, clamp, keyOf } from "./cells";
import { make, part } from "./dom";
import { slide, vanish } from "./motion";
import { PAINTS, Palette } from "./palette";
import { uncover } from "./scrolling";
import { Viewport } from "./viewport";
import { say } from "./words";

export interface Marks {
  strong?: readonly Cell[];
  soft?: readonly Cell[];
  /** Two corners of a rectangle to draw. */
  box?: readonly [Cell, Cell];
  /** Shown on the first strong cell. */
  badge?: string;
}

/** Only a mouse has looked at a cell before it picks it. */
export type Device = "mouse" | "touch" | "enter" | "space";

export interface BoardListener {
  /** The mouse or the keyboard's cursor has come to a cell, or has left the board. */
  point(cell: Cell | undefined, isMouse: boolean): void;
  pick(cell: Cell, device: Device): void;
  cancel(): void;
}

const STEPS: Partial<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

function cellOf({ target }: Event): Cell | undefined {
  const found = target instanceof Element ? target.closest<HTMLElement>("#board [data-row]") : null;
  return found ? [Number(found.dataset.row), Number(found.dataset.col)] : undefined;
}

/** Draws a position, and turns the mouse, touches and keys into cells. It knows no rules. */
export class BoardView {
  listener: BoardListener | undefined;
  private readonly grid = part("board");
  private readonly viewport = new Viewport(() => {
    this.draw();
  });
  private readonly elements = new Map<string, HTMLElement>();
  private shown: { position: Position; palette: Palette } | undefined;
  private marks: Marks = {};
  private cursor: Cell = [1, 1];

  constructor() {
    this.listenToPointers();
    this.grid.addEventListener("keydown", (event) => {
      if (this.press(event)) event.preventDefault();
    });
    addEventListener("resize", () => {
      this.draw();
    });
  }

  /** Starts on another board. */
  open(position: Position): void {
    this.shown = { position, palette: new Palette(position) };
    this.cursor = [1, 1];
    this.viewport.centre(this.cursor);
  }

  /** With `isNextMove`, the last move is seen to happen. */
  async show(position: Position, isNextMove = false): Promise<void> {
    const tileAt = (cell: Cell) => this.elements.get(keyOf(cell))?.firstElementChild ?? undefined;
    if (isNextMove && position.gesture === "group") {
      await vanish(position.played.moves.at(-1)?.cells ?? [], tileAt);
    }
    if (this.shown) this.shown.position = position;
    this.marks = {};
    this.draw();
    if (isNextMove) slide(position.slides, this.viewport.cellSize, tileAt);
  }

  mark(marks: Marks): void {
    this.marks = marks;
    const [strong, soft] = [new Set(marks.strong?.map(keyOf)), new Set(marks.soft?.map(keyOf))];
    let badge = marks.badge;
    for (const [key, cell] of this.elements) {
      cell.classList.toggle("strong", strong.has(key));
      cell.classList.toggle("soft", soft.has(key));
      if (cell.dataset.row) cell.setAttribute("aria-selected", String(strong.has(key)));
      delete cell.dataset.badge;
      if (!badge || !strong.has(key)) continue;
      cell.dataset.badge = badge;
      badge = undefined;
    }
    this.grid.classList.toggle("has-marks", strong.size > 0);
    this.drawBox(marks.box);
  }

  bringIntoView(cells: readonly Cell[]): void {
    if (!cells[0] || cells.every((cell) => this.viewport.contains(cell))) return;
    const [[top, left], [bottom, right]] = boxAround(cells);
    this.viewport.centre([Math.round((top + bottom) / 2), Math.round((left + right) / 2)]);
    if (!this.viewport.contains(cells[0])) this.viewport.centre(cells[0]);
    this.draw();
  }

  /** Scrolls the page, if the marked cells are off it or behind the dock. */
  uncoverMarks(): void {
    uncover(this.elementsOf(this.marks.strong ?? []));
  }

  focus(): void {
    this.moveCursor(this.cursor, true);
    uncover(this.elementsOf([this.cursor]));
  }

  draw(): void {
    if (!this.shown || !part("lot").offsetParent) return;
    const { position, palette } = this.shown;
    const { viewport } = this;
    const lot = part("lot");
    viewport.fit(position, part("scoreboard").clientWidth - 8, palette.widest);
    lot.style.setProperty("--cell", `${viewport.cellSize}px`);
    lot.style.setProperty("--characters", String(palette.widest));

    const hadFocus = this.grid.contains(document.activeElement);
    const cols = range(viewport.left, viewport.cols);
    const reserve = viewport.top === 1 ? range(1 - position.reserveRows, position.reserveRows) : [];
    const rowOf = (row: number) =>
      make(
        "div",
        { class: "row", role: "row", "data-number": row },
        ...cols.map((col) => this.drawCell([row, col], position, palette)),
      );
    this.elements.clear();
    part("reserve").hidden = reserve.length === 0;
    part("reserve-rows").replaceChildren(...reserve.map(rowOf));
    this.grid.replaceChildren(...range(viewport.top, viewport.rows).map(rowOf));
    part("ruler").replaceChildren(...cols.map((col) => make("span", {}, String(col))));
    this.moveCursor(viewport.nearest(this.cursor), hadFocus);
    this.mark(this.marks);
  }

  private elementsOf(cells: readonly Cell[]): HTMLElement[] {
    return cells.flatMap((cell) => this.elements.get(keyOf(cell)) ?? []);
  }

  private drawBox(box: Marks["box"]): void {
    const { style } = part("rectangle");
    part("rectangle").hidden = !box;
    if (!box) return;
    const [[top, left], [bottom, right]] = [
      this.viewport.nearest(box[0]),
      this.viewport.nearest(box[1]),
    ];
    const corner = this.elements.get(keyOf([top, left]))?.getBoundingClientRect();
    const lot = part("lot").getBoundingClientRect();
    style.top = `${(corner?.top ?? 0) - lot.top}px`;
    style.left = `${(corner?.left ?? 0) - lot.left}px`;
    style.width = `${(right - left + 1) * this.viewport.cellSize}px`;
    style.height = `${(bottom - top + 1) * this.viewport.cellSize}px`;
  }

  private drawCell([row, col]: Cell, position: Position, palette: Palette): HTMLElement {
    const value =
      position.cells[(row + position.reserveRows - 1) * position.cols + col - 1] ?? null;
    const name = say("cell", row, col, value === null ? say("empty") : palette.spell(value));
    const cell = make("div", { class: "cell", role: "gridcell", "aria-label": name });
    if (row >= 1) Object.assign(cell.dataset, { row, col });
    this.elements.set(keyOf([row, col]), cell);
    if (value === null) return cell;
    const { label, paint, round = 0, heat } = palette.look(value);
    const tile = cell.appendChild(make("span", { class: "tile" }, label));
    if (label !== palette.spell(value)) cell.title = palette.spell(value);
    if (paint !== undefined)
      Object.assign(tile.dataset, { paint, shape: (paint + round) % PAINTS });
    if (round > 0) tile.style.setProperty("--stripes", `${round * 47}deg`);
    if (heat !== undefined) tile.style.setProperty("--heat", String(heat));
    return cell;
  }

  private moveCursor(cell: Cell, takesFocus: boolean): void {
    this.elements.get(keyOf(this.cursor))?.removeAttribute("tabindex");
    this.cursor = cell;
    const element = this.elements.get(keyOf(cell));
    element?.setAttribute("tabindex", "0");
    if (takesFocus) element?.focus({ preventScroll: true });
  }

  private listenToPointers(): void {
    let pointer = "";
    let pointedAt: Element | undefined;
    this.grid.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
    this.grid.addEventListener("pointermove", (event) => {
      const cell = cellOf(event);
      const element = cell && this.elements.get(keyOf(cell));
      if (event.pointerType !== "mouse" || element === pointedAt) return;
      pointedAt = element;
      this.listener?.point(cell, true);
    });
    this.grid.addEventListener("pointerleave", (event) => {
      pointedAt = undefined;
      if (event.pointerType === "mouse") this.listener?.point(undefined, true);
    });
    this.grid.addEventListener("click", (event) => {
      const cell = cellOf(event);
      if (!cell || (pointer === "mouse" && event.detail > 1)) return;
      this.moveCursor(cell, true);
      this.listener?.pick(cell, pointer === "mouse" ? "mouse" : "touch");
    });
  }

  // Returns whether the key is one of the board's.
  private press({ key, repeat }: KeyboardEvent): boolean {
    const step = STEPS[key];
    if (step && this.shown) {
      const { rows, cols } = this.shown.position;
      const cell: Cell = [
        clamp(this.cursor[0] + step[0], 1, rows),
        clamp(this.cursor[1] + step[1], 1, cols),
      ];
      if (!this.viewport.contains(cell)) {
        this.viewport.reach(cell);
        this.draw();
      }
      this.moveCursor(cell, true);
      uncover(this.elementsOf([cell]));
      this.listener?.point(cell, false);
    } else if (key === "Enter" || key === " ") {
      if (!repeat) this.listener?.pick(this.cursor, key === "Enter" ? "enter" : "space");
    } else if (key === "Escape") {
      this.listener?.cancel();
    } else {
      return false;
    }
    return true;
  }
}
