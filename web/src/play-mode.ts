import { type Cell, GridmaxError, type Move, type Position, type Solution } from "./binding/types";
import type { BoardListener, Device } from "./board-view";
import { boxAround, cellsOfRun, includes, keyOf } from "./cells";
import { button, enable, hide, onPress } from "./dom";
import { messageOf } from "./failures";
import { bonusOf, partsOf, signed, type Stage } from "./stage";
import { Timeline } from "./timeline";
import { joined, later, type Message, type Phrase } from "./words";
import { textsOf, type Work } from "./work";

const HINT_SECONDS = 1.5;
const SECONDS_TO_FINISH_A_GAME = 0.02;
const REASONS: Partial<Record<string, Phrase>> = {
  empty_cell: "emptyCell",
  lone_cell: "loneCell",
  not_neighbours: "notNeighbours",
  same_colour: "sameColour",
  not_a_piece: "notAPiece",
};

/** The visitor's own game. */
export class PlayMode implements BoardListener {
  private position: Position | undefined;
  private picked: Cell[] = [];
  /** A legal move that is on show, and has not been played. */
  private offer: Move | undefined;
  private pointedAt: Cell | undefined;
  /** It comes back when the mouse leaves the board. */
  private hint: { move: Move; message: Message } | undefined;
  /** The whole game that the last hint promised. */
  private promise: { work: Work; moves: string[] } | undefined;

  constructor(private readonly stage: Stage) {
    const steps = {
      confirm: () => this.commit(),
      undo: () => this.enter(new Timeline(stage.work).undo()),
      redo: () => this.enter(new Timeline(stage.work).redo()),
      restart: () => this.enter(new Timeline(stage.work).take(null)),
      hint: () => {
        this.askForHint();
      },
    };
    for (const [id, step] of Object.entries(steps)) {
      onPress(id, () => {
        stage.enqueue(step);
      });
    }
  }

  async enter(moves = this.stage.work.moves, isNextMove = false): Promise<void> {
    const { stage } = this;
    stage.abandonSearch();
    stage.work.moves = moves;
    await this.keepBestAbove(moves);
    const position = (this.position = await stage.show(moves, isNextMove));
    stage.board.listener = this;
    const { canUndo, canRedo } = new Timeline(stage.work);
    enable(button("undo"), canUndo);
    enable(button("redo"), canRedo);
    enable(button("restart"), moves.length > 0);
    enable(button("hint"), !position.over);
    const [shown, hidden] = position.over ? ["show-best", "confirm"] : ["confirm", "show-best"];
    button(shown).hidden = false;
    hide(button(hidden), shown);
    this.hint = undefined;
    this.clear();
    if (!position.over) return;
    const { played, gesture } = position;
    if (gesture !== "group")
      stage.board.mark({ strong: played.moves[0]?.cells ?? [], soft: cellsOfRun(played.run) });
    stage.tell(joined(later("finished", played.score), bonusOf(played.bonus)));
    stage.work.offer({ ...played, optimal: false });
    this.retime();
  }

  /** A finished game is held against the best that the search time gives. */
  retime(): void {
    const { position } = this;
    if (!position?.over) return;
    this.stage.withBest((best) => {
      if (this.isShowing(position)) this.compare(position, best);
    });
  }

  // A mouse plays by a click. Its way to the button would cross other groups, so that stays off.
  point(cell: Cell | undefined, isMouse: boolean): void {
    this.pointedAt = cell;
    this.stage.enqueue(async () => {
      if (cell !== this.pointedAt || this.position?.gesture !== "group" || this.position.over)
        return;
      if (this.hint && (!cell || includes(this.hint.move.cells, cell))) {
        await this.showHint();
      } else if (!cell) {
        this.clear();
      } else if (!includes(this.offer?.cells ?? [], cell)) {
        if (!(await this.propose([cell], "hover", !isMouse))) this.clear();
      }
    });
  }

  pick(cell: Cell, device: Device): void {
    this.stage.enqueue(async () => {
      if (!this.position || this.position.over) return;
      const { gesture, cellsInMove } = this.position;
      const isGroup = gesture === "group";
      if (includes(this.offer?.cells ?? [], cell) && (isGroup || device === "enter")) {
        await this.commit();
        return;
      }
      const others = this.picked.filter((other) => keyOf(other) !== keyOf(cell));
      const isTakenBack = !isGroup && others.length < this.picked.length;
      const earlier = others.length >= cellsInMove || isGroup ? [] : others;
      this.clear();
      this.picked = isTakenBack ? others : [...earlier, cell];
      this.stage.board.mark({ strong: this.picked });
      if (this.picked.length < cellsInMove) {
        this.stage.tell(later("picked", this.picked.length, cellsInMove));
      } else if (await this.propose(this.picked, isGroup ? "preview" : "ready")) {
        if (isGroup && device === "mouse") await this.commit();
      }
    });
  }

  cancel(): void {
    this.stage.enqueue(() => {
      this.hint = undefined;
      if (!this.position?.over) this.clear();
    });
  }

  // The visitor's own game may be better than any that a search has found.
  private async keepBestAbove(moves: readonly string[]): Promise<void> {
    const { work, rules } = this.stage;
    const { best } = work;
    if (!best || best.optimal) return;
    const { over, played } = await rules.call("position", work.problem, moves);
    if (played.score <= best.score) return;
    const options = { moves, seconds: SECONDS_TO_FINISH_A_GAME };
    const rest = over ? [] : textsOf(await rules.call("solve", work.problem, options));
    await work.offerPlay([...moves, ...rest], rules);
  }

  private isShowing(position: Position | undefined): boolean {
    return this.position === position && this.stage.work.mode === "play";
  }

  private clear(): void {
    this.picked = [];
    this.offer = undefined;
    enable(button("confirm"), false);
    this.stage.board.mark({});
    if (this.position) this.stage.tell(later(this.position.gesture, this.position.cellsInMove));
  }

  // Shows what a move would earn, and returns whether it is legal.
  private async propose(
    cells: readonly Cell[],
    phrase: Phrase,
    offersButton = true,
  ): Promise<boolean> {
    const { stage, position } = this;
    const { problem, moves } = stage.work;
    try {
      const replay = await stage.rules.call("score", problem, [
        ...moves,
        cells.map(keyOf).join("-"),
      ]);
      const offer = (this.offer = replay.moves.at(-1));
      if (!offer || !position) return false;
      stage.board.mark({
        strong: offer.cells,
        soft: cellsOfRun(replay.run),
        box: position.scoresRectangle ? boxAround(offer.cells) : undefined,
        badge: signed(offer.gain),
      });
      stage.tell(joined(later("earns", offer.gain), partsOf(offer, position), later(phrase)));
      enable(button("confirm"), offersButton);
      return true;
    } catch (error) {
      if (!(error instanceof GridmaxError)) throw error;
      const reason = REASONS[error.reason ?? ""];
      if (phrase !== "hover") stage.tell(reason ? later(reason) : messageOf(error), "bad");
      return false;
    }
  }

  private async commit(): Promise<void> {
    if (this.offer) await this.enter(new Timeline(this.stage.work).take(this.offer.move), true);
  }

  private async showHint(): Promise<void> {
    if (!this.hint) return;
    await this.propose(this.hint.move.cells, "hover");
    this.picked = this.hint.move.cells;
    this.stage.tell(this.hint.message);
  }

  // The rest of the best play, or else of the last hint's, if the visitor has kept to it.
  private knownRest(work: Work): string[] | undefined {
    const plays = [
      work.best && textsOf(work.best),
      this.promise?.work === work && this.promise.moves,
    ];
    const kept = plays.find((play) => play && work.moves.every((move, at) => move === play[at]));
    return kept ? kept.slice(work.moves.length) : undefined;
  }

  private askForHint(): void {
    const { stage, position } = this;
    const { work } = stage;
    if (!position || position.over) return;
    stage.tell(later("searching"));
    const { moves } = work;
    let rest: Solution | undefined;
    const options = { moves, seconds: HINT_SECONDS, known: this.knownRest(work) };
    stage.afterSearch(
      stage.search.run(work.problem, options, (found) => (rest = found)),
      async () => {
        const move = rest?.moves[0];
        if (!this.isShowing(position)) return;
        if (!rest || !move) {
          stage.tell(later("stopped"));
          return;
        }
        this.promise = { work, moves: [...moves, ...textsOf(rest)] };
        if (moves.length === 0) work.offer(rest);
        else await work.offerPlay(this.promise.moves, stage.rules);
        stage.showBest();
        const total = position.played.score + rest.score;
        const message = later(rest.optimal ? "hintProven" : "hintFound", move.gain, total);
        this.hint = { move, message: joined(message, partsOf(move, position)) };
        stage.board.bringIntoView(move.cells);
        await this.showHint();
        stage.board.uncoverMarks();
      },
    );
  }

  private compare({ played: { score, bonus } }: Position, best: Solution): void {
    const isShort = score < best.score;
    const ending = joined(later("finished", score), bonusOf(bonus));
    if (isShort)
      this.stage.tell(joined(ending, later(best.optimal ? "short" : "shortOfFound", best.score)));
    else if (best.optimal) this.stage.tell(joined(later("perfect", score), bonusOf(bonus)), "good");
    else if (this.stage.work.wasSearched)
      this.stage.tell(joined(ending, later("unbeaten")), "good");
    else this.stage.tell(joined(ending, later("notSearched")));
  }
}
