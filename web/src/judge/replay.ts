import type { Job, Result } from "./messages";

const MOST_CHARACTERS = 50_000_000;

/** Keeps what runs gave, so that a longer study spends its time only on what is new. */
export class Replay {
  /** By the code, and then by the input. */
  private readonly results = new Map<string, Map<string | undefined, Result[]>>();
  private characters = 0;

  keep({ code, input }: Job, result: Result): void {
    const byInput = this.results.get(code) ?? new Map<string | undefined, Result[]>();
    this.characters += byInput.size === 0 ? code.length : 0;
    this.characters += (input?.length ?? 0) + result.output.length + result.errors.length;
    if (this.characters > MOST_CHARACTERS) return;
    this.results.set(code, byInput.set(input, [...(byInput.get(input) ?? []), result]));
  }

  /** Each is given once, since a job that is asked for again may end otherwise. */
  take({ code, input, seconds }: Job): Result | undefined {
    const result = this.results.get(code)?.get(input)?.shift();
    return result?.ending === "time" && result.seconds < seconds ? undefined : result;
  }
}
