import { boxAround, cellsOfRun, clamp } from "./cells";
import { button, enable, hide, onPress } from "./dom";
import { bonusOf, partsOf, signed, type Stage } from "./stage";
import { joined, later } from "./words";
import { textsOf } from "./work";

/** Steps through the best play. */
export class SolveMode {
  constructor(private readonly stage: Stage) {
    const jumps = { first: -Infinity, back: -1, next: 1, last: Infinity };
    for (const [id, jump] of Object.entries(jumps)) {
      onPress(id, () => {
        stage.enqueue(async () => {
          await this.goTo(stage.work.step + jump);
          stage.board.uncoverMarks();
        });
      });
    }
    onPress("search-more", () => {
      stage.enqueue(() => {
        stage.work.secondsGiven = 0;
        this.search();
      });
    });
  }

  /** A play that came with a link is shown as it is. */
  async enter(): Promise<void> {
    const { stage } = this;
    stage.board.listener = undefined;
    await this.goTo(stage.work.step);
    if (!stage.work.isRestored) this.retime();
  }

  retime(): void {
    if (this.stage.isSearching || this.stage.isWorthSearching) this.search();
  }

  private search(): void {
    const { stage } = this;
    stage.tell(later("searching"));
    stage.withBest(async () => {
      if (stage.work.mode === "solve") await this.goTo(stage.work.step);
    });
    this.offerSearch();
  }

  private offerSearch(): void {
    const { isSearching, work } = this.stage;
    if (isSearching || work.best?.optimal) hide(button("search-more"), "next");
    else button("search-more").hidden = false;
  }

  private async goTo(wanted: number): Promise<void> {
    const { stage } = this;
    const { work } = stage;
    const { best } = work;
    const moves = best?.moves ?? [];
    const step = clamp(wanted, 0, moves.length);
    const isNext = step === work.step + 1;
    work.step = step;
    const position = await stage.show(textsOf({ moves }).slice(0, step), isNext);
    const { played, gesture, scoresRectangle } = position;
    for (const id of ["first", "back"]) enable(button(id), step > 0);
    for (const id of ["next", "last"]) enable(button(id), step < moves.length);
    this.offerSearch();

    const next = moves[step];
    if (next) {
      stage.board.bringIntoView(next.cells);
      stage.board.mark({
        strong: next.cells,
        box: scoresRectangle ? boxAround(next.cells) : undefined,
        badge: signed(next.gain),
      });
      stage.tell(
        joined(
          later("step", step + 1, moves.length, next.move, next.gain),
          partsOf(next, position),
        ),
      );
    } else if (best) {
      const cells = gesture === "group" ? [] : (moves.at(-1)?.cells ?? []);
      stage.board.bringIntoView(cells);
      stage.board.mark({ strong: cells, soft: cellsOfRun(played.run) });
      stage.tell(joined(later("theEnd", played.score), bonusOf(played.bonus)), "good");
    }
  }
}
