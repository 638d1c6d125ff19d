import { visit } from "./storage";
import type { Work } from "./work";

/** A move, or else a restart. */
type Step = string | null;

interface State {
  moves: string[];
  /** The games that Restart has ended, the latest last. */
  restarted: string[][];
  /** What Undo has taken back, the latest last. */
  undone: Step[];
}

/** Undo and Redo, of moves and of restarts. Each member gives the moves that then stand. */
export class Timeline {
  private readonly key: string;
  private readonly state: State;

  /** It goes on from what this tab has kept, if that ends in the same moves. */
  constructor({ fields, moves }: Work) {
    this.key = `timeline.${fields}`;
    const kept = JSON.parse(visit.get(this.key) ?? "null") as State | null;
    this.state =
      kept?.moves.join(" ") === moves.join(" ") ? kept : { moves, restarted: [], undone: [] };
  }

  get canUndo(): boolean {
    return this.state.moves.length + this.state.restarted.length > 0;
  }

  get canRedo(): boolean {
    return this.state.undone.length > 0;
  }

  take(step: Step): string[] {
    const { moves, restarted, undone } = this.state;
    if (undone.pop() !== step) undone.length = 0;
    if (step === null) restarted.push(moves);
    return this.reach(step === null ? [] : [...moves, step]);
  }

  undo(): string[] {
    const { moves, restarted, undone } = this.state;
    if (this.canUndo) undone.push(moves.at(-1) ?? null);
    return this.reach(moves.length > 0 ? moves.slice(0, -1) : (restarted.pop() ?? []));
  }

  redo(): string[] {
    const step = this.state.undone.at(-1);
    return step === undefined ? this.state.moves : this.take(step);
  }

  private reach(moves: string[]): string[] {
    this.state.moves = moves;
    visit.set(this.key, JSON.stringify(this.state));
    return moves;
  }
}
