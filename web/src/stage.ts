import { record } from "./address";
import type { Move, Position, Solution } from "./binding/types";
import { BoardView } from "./board-view";
import { input, make, part } from "./dom";
import { Engine, Stopped } from "./engine";
import { messageOf } from "./failures";
import { keepOffline } from "./offline";
import { Search } from "./search";
import { withdrawStaleLink } from "./sharing";
import { later, type Message, write } from "./words";
import { textsOf, type Work } from "./work";

const MILLISECONDS_OF_QUIET = 500;

/** Says so beside the field if it has no such value. */
function secondsAllowed(): number | undefined {
  const box = input("seconds");
  const isValid = box.checkValidity();
  write(part("seconds-error"), isValid ? undefined : later("badSeconds", box.min, box.max));
  box.setAttribute("aria-invalid", String(!isValid));
  return isValid ? box.valueAsNumber : undefined;
}

/** What playing and solving share: the work in hand, the scoreboard, and the library. */
export class Stage {
  readonly rules = new Engine();
  readonly search = new Search();
  readonly board = new BoardView();
  private opened: Work | undefined;
  private seeking: { seconds: number; done: Promise<void> } | undefined;
  private queue = Promise.resolve();
  private isAnswerHidden = false;

  /** `onRetime` is queued when the search time is changed. */
  constructor(onRetime: () => Promise<void> | void) {
    let timer = 0;
    input("seconds").addEventListener("input", () => {
      clearTimeout(timer);
      const seconds = secondsAllowed();
      timer = setTimeout(() => {
        if (seconds !== undefined && seconds !== this.seeking?.seconds) this.enqueue(onRetime);
      }, MILLISECONDS_OF_QUIET);
    });
  }

  get isOpen(): boolean {
    return this.opened !== undefined;
  }

  get work(): Work {
    if (!this.opened) throw new Stopped();
    return this.opened;
  }

  /** Runs steps one at a time, in the order in which the visitor asked for them. */
  enqueue(step: () => Promise<void> | void): void {
    this.queue = this.queue.then(step).catch((error: unknown) => {
      this.complain(error);
    });
  }

  /** Waits outside the queue, then queues `then`, unless the search was abandoned. */
  afterSearch<Found>(search: Promise<Found>, then: (found: Found) => Promise<void> | void): void {
    const { opened } = this;
    search.then(
      (found) => {
        this.enqueue(() =>
          opened === this.opened && !this.isAnswerHidden ? then(found) : undefined,
        );
      },
      (error: unknown) => {
        this.complain(error);
      },
    );
  }

  async open(work: Work): Promise<void> {
    const position = await this.rules.call("position", work.problem);
    this.abandonSearch();
    this.opened = work;
    document.body.dataset.puzzle = work.source.puzzle;
    this.board.open(position);
  }

  get isSearching(): boolean {
    return this.seeking !== undefined;
  }

  /** Whether a search could still do better, in the time that is allowed. */
  get isWorthSearching(): boolean {
    const { best, secondsGiven } = this.work;
    return !best || (!best.optimal && (secondsAllowed() ?? Infinity) > secondsGiven);
  }

  abandonSearch(): void {
    this.search.abandon();
    this.seeking = undefined;
  }

  /** Searches first, if that is worth it. All who ask while the search runs share it. */
  withBest(then: (best: Solution) => Promise<void> | void): void {
    const { work } = this;
    const seconds = secondsAllowed();
    const isRetimed = this.seeking && this.seeking.seconds !== seconds;
    if (seconds !== undefined && (this.seeking ? isRetimed : this.isWorthSearching))
      this.seeking = { seconds, done: this.seekBest(work, seconds) };
    this.afterSearch(this.seeking?.done ?? Promise.resolve(), async () => {
      this.showBest();
      if (work.best) await then(work.best);
      else
        this.tell(
          later(seconds === undefined ? "needsSeconds" : "stopped"),
          seconds === undefined ? "bad" : "plain",
        );
    });
  }

  async show(moves: readonly string[], isNextMove = false): Promise<Position> {
    const { work } = this;
    this.isAnswerHidden = false;
    if (moves.length > 0) void keepOffline();
    const position = await this.rules.call("position", work.problem, moves);
    await this.board.show(position, isNextMove);
    const { score, bonus } = position.played;
    part("score").textContent = String(score);
    part("turns").textContent = String(position.turnsLeft ?? "–");
    const item = (name: Message, gain: number) =>
      make(
        "li",
        {},
        write(make("span"), name),
        make("b", { class: gain < 0 ? "loss" : "" }, signed(gain)),
      );
    const items = position.played.moves.map(({ move, gain }) => item(() => move, gain));
    part("move-list").replaceChildren(
      ...items,
      bonus ? item(later(bonus > 0 ? "bonusItem" : "penaltyItem"), bonus) : "",
    );
    part("no-moves").hidden = items.length > 0;
    this.showBest();
    return position;
  }

  /** While an input is refused, the last board's answer must not be taken for its. */
  hideAnswer(): void {
    this.abandonSearch();
    this.isAnswerHidden = true;
    this.board.mark({});
    this.tell(later("notOpened"));
    this.showBest();
  }

  tell(message: Message, mood: "plain" | "good" | "bad" = "plain"): void {
    write(part("status"), message).dataset.mood = mood;
  }

  showBest(): void {
    const best = this.isAnswerHidden ? undefined : this.work.best;
    part("best").textContent = String(best?.score ?? "?");
    write(part("proof"), best && later(best.optimal ? "proven" : "unproven"));
    record(this.work);
    withdrawStaleLink(this.work);
  }

  private complain(error: unknown): void {
    if (!(error instanceof Stopped)) this.tell(messageOf(error), "bad");
  }

  private async seekBest(work: Work, seconds: number): Promise<void> {
    const onFound = (found: Solution) => {
      work.offer(found);
      work.wasSearched = true;
      if (work === this.opened) this.showBest();
    };
    work.isRestored = false;
    const best = work.bestOfVisit;
    const running = this.search.run(
      work.problem,
      { moves: [], seconds, known: best && textsOf(best) },
      onFound,
    );
    try {
      await running;
      work.secondsGiven = seconds;
      this.seeking = undefined;
    } catch (error) {
      // One that was abandoned has had its place taken already.
      if (!(error instanceof Stopped)) this.seeking = undefined;
      throw error;
    }
  }
}

export function signed(gain: number): string {
  return gain < 0 ? String(gain) : `+${gain}`;
}

/** Where a move's gain comes from, if it has parts. */
export function partsOf({ cells, gain }: Move, { scoresRectangle }: Position): Message {
  return scoresRectangle ? later("parts", cells.length, gain - cells.length) : () => "";
}

/** What the way that the board was left adds or takes away. */
export function bonusOf(bonus: number | undefined): Message {
  return bonus ? later(bonus > 0 ? "bonus" : "penalty", Math.abs(bonus)) : () => "";
}
