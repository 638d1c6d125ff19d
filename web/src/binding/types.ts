/** Row and column, counted from 1 at the top left. Rows 0, -1, ... are a reserve. */
export type Cell = readonly [row: number, col: number];

export type Language = "en" | "ko";

/** Values by a flag's name without its dashes, such as `{ turns: 5 }`. A switch takes "". */
export type Settings = Readonly<Record<string, string | number | readonly string[]>>;

export interface Problem {
  puzzle: string;
  /** The board's text, or the bytes of its file. */
  board: string | Uint8Array;
  settings?: Settings;
  /** For messages and pictures. */
  language?: Language;
}

export interface Recipe {
  puzzle: string;
  seed?: number;
  /** N, "N" or "HxW". */
  size?: string | number;
  colours?: number;
  pattern?: string;
  settings?: Settings;
  language?: Language;
}

export interface Move {
  move: string;
  cells: Cell[];
  gain: number;
}

export interface Replay {
  puzzle: string;
  score: number;
  moves: Move[];
  run?: [Cell, Cell];
  bonus?: number;
}

export interface Solution extends Replay {
  optimal: boolean;
  top?: { move: string; cells: Cell[]; score: number; optimal: boolean }[];
}

export interface Progress {
  seconds: number;
  best: number | null;
  positions: number;
}

export interface SearchOptions {
  /** Moves that have been played already. The score leaves out their gains. */
  moves?: readonly string[];
  seconds?: number;
  top?: number;
  /** A play to improve on, from after `moves`. The result is never worse. */
  known?: readonly string[] | string;
}

export interface Position {
  /** A letter is given as its code. */
  content: "colours" | "letters" | "numbers";
  /** How a move is named: by one cell of a group, by two cells, or by every cell. */
  gesture: "group" | "swap" | "piece";
  cellsInMove: number;
  rows: number;
  cols: number;
  reserveRows: number;
  /** The reserve's rows, then the board's, in reading order. */
  cells: (number | null)[];
  turnsLeft: number | null;
  over: boolean;
  played: Replay;
  /** Where the last move carried cells. */
  slides: { from: Cell; to: Cell }[];
  /** Whether a group earns its cells, and the area of the box around it. */
  scoresRectangle: boolean;
}

export interface PuzzleInfo {
  name: string;
  title: string;
  summary: string;
  maxSide: number;
  /** 0 if cells are not colours. */
  maxColours: number;
  /** The settings that are numbers from 1 up. */
  dials: { name: string; label: string; greatest: number; usual: number }[];
  /** Whether it is a contest problem, which judge.js takes. */
  isJudged: boolean;
  statement: {
    story: string[];
    sections: { heading: string; paragraphs: string[] }[];
    samples: { input: string; answer: number }[];
    credit: string;
  };
}

export interface Refusal {
  /** Such as "row_length" or "illegal_move". */
  code: string;
  /** Of the board's text; 0 if none applies. */
  line: number;
  message: string;
  /** The same in each language. */
  messages?: Record<Language, string>;
  /** Of an illegal move, such as "not_neighbours". */
  reason?: string;
}

export class GridmaxError extends Error implements Refusal {
  override readonly name: string = "GridmaxError";
  readonly code: string;
  readonly line: number;
  readonly messages: Record<Language, string>;
  readonly reason: string | undefined;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
    this.line = refusal.line;
    this.reason = refusal.reason;
    this.messages = refusal.messages ?? { en: refusal.message, ko: refusal.message };
  }
}
