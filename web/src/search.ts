import type { Problem, SearchOptions, Solution } from "./binding/types";
import { element, hide, onPress, part } from "./dom";
import { Engine, Stopped } from "./engine";
import { keepOffline } from "./offline";
import { language, say, write } from "./words";
import { textsOf } from "./work";

const FIRST_SECONDS = 0.025;
const GROWTH = 5;

// Stopping loses the run in hand, so short ones go first. Each starts from the last one's play.
function runsWithin(seconds: number): number[] {
  const runs = [];
  let left = seconds;
  for (let next = FIRST_SECONDS; GROWTH * next < left - next; next *= GROWTH) {
    runs.push(next);
    left -= next;
  }
  return [...runs, left];
}

/** One search at a time, with its progress and its stop button. */
export class Search {
  private readonly engine = new Engine();
  private readonly bar = element("progress-bar", HTMLProgressElement);
  private runs = 0;

  constructor() {
    onPress("stop", () => {
      this.engine.stop();
    });
  }

  /** Ends the search in hand. */
  abandon(): void {
    this.runs++;
    this.engine.stop();
    this.hideProgress();
  }

  /** Returns false if the visitor stops it. Throws Stopped if it is abandoned. */
  async run(
    problem: Problem,
    { moves, seconds, known }: SearchOptions & { seconds: number },
    onFound: (found: Solution) => void,
  ): Promise<boolean> {
    this.abandon();
    void keepOffline();
    const run = this.runs;
    const started = performance.now();
    let best: Solution | undefined;
    this.bar.max = seconds;
    this.engine.onProgress = ({ positions }) => {
      this.show((performance.now() - started) / 1000, positions, best);
    };
    try {
      for (const length of runsWithin(seconds)) {
        const options = { moves, seconds: length, known: best ? textsOf(best) : known };
        onFound((best = await this.engine.call("solve", problem, options)));
        if (best.optimal) break;
      }
      return true;
    } catch (error) {
      if (!(error instanceof Stopped) || run !== this.runs) throw error;
      return false;
    } finally {
      if (run === this.runs) this.hideProgress();
    }
  }

  private hideProgress(): void {
    part("progress").hidden = true;
    hide(part("stop"), part("play-controls").hidden ? "next" : "hint");
  }

  // Only a play that is in hand is shown, since stopping would lose any other.
  private show(seconds: number, positions: number, best: Solution | undefined): void {
    const count = () => positions.toLocaleString(language(), { notation: "compact" });
    part("progress").hidden = part("stop").hidden = false;
    write(part("progress-text"), () =>
      say("progress", seconds.toFixed(1), best?.score ?? "?", count()),
    );
    this.bar.value = seconds;
  }
}
