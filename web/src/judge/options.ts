import { GridmaxError, type Language } from "../binding/types";
import type { JudgeRequest, Step, View } from "./messages";
import type { OwnProblem, SourceLanguage } from "./report";

/** It needs a `puzzle`, or else a `statement`. */
export interface JudgeOptions extends Partial<OwnProblem> {
  puzzle?: string;
  language: SourceLanguage;
  source: string;
  lang?: Language;
  /** The most seconds for checks, suspects and a fix. The default is 20. */
  study?: number;
  /** Adds the whole trace. */
  trace?: boolean;
  /** What the last call ran is not run again, so that a longer `study` goes on from there. */
  goesOn?: boolean;
  /** After the verdict, stopping gives what is known. Before it, the promise is rejected. */
  signal?: AbortSignal;
  onProgress?: (step: Step) => void;
  /** Called with the verdict, and again at the end. */
  onView?: (view: View) => void;
}

const MOST_TEXT_LENGTH = 1_000_000;

export function refusal(code: string, en: string, ko: string, lang?: Language): GridmaxError {
  return new GridmaxError({
    code,
    line: 0,
    message: lang === "ko" ? ko : en,
    messages: { en, ko },
  });
}

/** Without a byte-order mark, and with plain line ends. Throws for anything but a text. */
export function plainText(name: string, value: unknown, lang?: Language): string {
  if (typeof value === "string" && value.length <= MOST_TEXT_LENGTH)
    return value
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .toWellFormed();
  throw refusal(
    "bad_option",
    `${name} must be a text of at most a million characters.`,
    `${name} 값은 백만 글자 이하의 문자열이어야 합니다.`,
    lang,
  );
}

function knownLanguage(language: SourceLanguage, lang?: Language): SourceLanguage {
  if (["python", "javascript"].includes(language)) return language;
  throw refusal(
    "unsupported",
    "A browser can judge only Python and JavaScript. The command-line program takes the others.",
    "브라우저에서는 Python과 JavaScript만 채점합니다. 다른 언어는 명령줄 프로그램을 쓰세요.",
    lang,
  );
}

function ownProblem({ statement, reference, limits, examples, lang }: JudgeOptions): OwnProblem {
  if (examples && !(Array.isArray(examples) && examples.length > 0))
    throw refusal(
      "bad_option",
      "examples must be a list of one or more.",
      "examples 값은 하나 이상의 목록이어야 합니다.",
      lang,
    );
  return {
    statement: plainText("statement", statement, lang),
    reference: reference
      ? {
          language: knownLanguage(reference.language, lang),
          source: plainText("reference.source", reference.source, lang),
        }
      : undefined,
    limits: limits ? plainText("limits", limits, lang) : undefined,
    examples: examples?.map(({ input, expected }) => ({
      input: plainText("input", input, lang),
      expected: plainText("expected", expected, lang),
    })),
  };
}

/** Throws GridmaxError. */
export function requestOf(options: JudgeOptions): JudgeRequest {
  const { puzzle, statement, study = 20 } = options;
  const lang = options.lang === "ko" ? "ko" : "en";
  const language = knownLanguage(options.language, lang);
  const source = plainText("source", options.source, lang);
  if (statement === undefined ? typeof puzzle !== "string" : puzzle !== undefined)
    throw refusal(
      "bad_option",
      "Give either puzzle, which must be a name, or statement.",
      "puzzle(퍼즐 이름)과 statement 중 하나만 주세요.",
      lang,
    );
  if (!(Number.isFinite(study) && study >= 0))
    throw refusal(
      "bad_option",
      "study must be 0 or more.",
      "study 값은 0 이상의 수여야 합니다.",
      lang,
    );
  return {
    ...(statement === undefined ? { puzzle } : ownProblem(options)),
    language,
    source,
    lang,
    study,
    trace: options.trace === true,
    goesOn: options.goesOn === true,
  };
}
