import type { SourceLanguage } from "./judge/report";

const SIGNS = [
  ["C/C++", /^\s*#\s*include\s*[<"]|^(int|void)\s+main\s*\([^)]*\)\s*\{|^\s*public:/m],
  ["C#", /^\s*using\s+System\b/m],
  ["Kotlin", /^\s*fun\s+\w+\s*\(/m],
  ["Go", /^package main\b|^func \w+\(\w+(, \w+)* (\[\])*\w+[,)]/m],
  ["Swift", /^import Foundation\b|^\s*func \w+\s*\(/m],
  ["Rust", /^\s*(pub )?fn \w+\s*\(/m],
  ["Scala", /^object \w+\s*\{/m],
  ["Ruby", /^def \w+(\([^)]*\))?[ \t]*$[^]*^end\b/m],
  ["Java", /^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(/m],
  ["Java", /\b(public|private)\s+[\w<>[\], ]+\s\w+\s*\([^)]*\)\s*(\{|throws)/],
  ["Java", /^\s*(int|long|boolean|double|String)(\[\])*\s+solution\s*\(/m],
  ["python", /^\s*def \w+\s*\(/m],
  ["javascript", /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/],
  ["javascript", /^\s*(function\s+\w+\s*\(|(const|let|var)\s+\w+\s*=)/m],
  ["python", /\binput\s*\(|\bsys\.stdin\b|^\s*print\s*\(|\blambda\b.*:/m],
] as const;

/** Nothing if the text gives no sign. A comment in another language is not one. */
export function languageOf(source: string): (typeof SIGNS)[number][0] | undefined {
  const code = source.replace(/\/\*[^]*?\*\/|("""|''')[^]*?\1|^\s*(\/\/|#(?!\s*include)).*/gm, "");
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

export const runsHere = (name: string): name is SourceLanguage =>
  name === "python" || name === "javascript";

/** Whether the command-line program judges it: as a function, or else as a whole program. */
export const runsThere = (name: string, isFunction: boolean): boolean =>
  ["C/C++", "Java", "Kotlin", ...(isFunction ? [] : ["C#", "Go", "Rust"])].includes(name);
