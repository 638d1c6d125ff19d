import type { Problem, Solution } from "./binding/types";
import type { Engine } from "./engine";
import { type Link, type Source, toBoardFields } from "./link";
import { visit } from "./storage";
import { language } from "./words";

export type Mode = "play" | "solve" | "judge";

const SECONDS_TO_PROVE = 0.3;

export const textsOf = ({ moves }: Pick<Solution, "moves">): string[] =>
  moves.map(({ move }) => move);

/** The page's one state: a board, its rules, the visitor's moves, and the best play known. */
export class Work {
  mode: Mode = "play";
  moves: string[] = [];
  /** How many moves of the best play are on show in Solve. */
  step = 0;
  /** The longest search that it has been given, even if that was stopped. */
  secondsGiven = 0;
  wasSearched = false;
  /** Whether its best play came with a link, and has had no search since. */
  isRestored = false;
  private known: Solution | undefined;

  private constructor(
    readonly source: Source,
    readonly board: Uint8Array<ArrayBuffer>,
    /** The part of a link that names the board and its rules. */
    readonly fields: string,
  ) {}

  /** Throws if the board or a move is refused. */
  static async from(link: Link, rules: Engine): Promise<Work> {
    const { board, ...recipe } = link.source;
    const text = board ?? new TextEncoder().encode(await rules.call("generate", recipe));
    const work = new Work(link.source, text, await toBoardFields(link.source));
    const { moves = [], mode = "play", step = 0 } = link;
    work.moves = textsOf((await rules.call("position", work.problem, moves)).played);
    Object.assign(work, { mode, step });
    work.known = work.bestOfVisit;
    if (link.best) await work.restore(link.best, rules);
    return work;
  }

  get problem(): Problem {
    const { puzzle, settings } = this.source;
    return { puzzle, settings, board: this.board, language: language() };
  }

  get best(): Solution | undefined {
    return this.known;
  }

  /** Keeps a whole play if it is better than the best, or has a proof. */
  offer(found: Solution): void {
    const { known } = this;
    if (known && found.score <= known.score && (known.optimal || !found.optimal)) return;
    if (known && textsOf(known).join() !== textsOf(found).join()) this.step = 0;
    this.known = found;
    if (found.score >= (this.bestOfVisit?.score ?? -Infinity))
      visit.set(`best.${this.fields}`, JSON.stringify(found));
  }

  /** It is better than `best` only where an older play has been restored. */
  get bestOfVisit(): Solution | undefined {
    return (JSON.parse(visit.get(`best.${this.fields}`) ?? "null") as Solution | null) ?? undefined;
  }

  /** A link's own word for a score is never taken. */
  async offerPlay(moves: readonly string[], rules: Engine): Promise<void> {
    const { over, played } = await rules.call("position", this.problem, moves);
    if (over) this.offer({ ...played, optimal: false });
  }

  // It is shown as it is, even if a better one is known. A moment's search may prove it.
  private async restore(moves: readonly string[], rules: Engine): Promise<void> {
    const { over, played } = await rules.call("position", this.problem, moves);
    if (!over) return;
    const rival =
      this.known ??
      (await rules.call("solve", this.problem, { seconds: SECONDS_TO_PROVE, known: moves }));
    this.known = undefined;
    this.offer({ ...played, optimal: rival.optimal && rival.score === played.score });
    this.isRestored = true;
  }
}
