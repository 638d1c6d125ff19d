// Tells when a solution falls into a trap, or undoes it. See watched_traps.cpp.
{
  const UNDONE = "@undone";
  const { JSON, Math, Number, Set, console, structuredClone } = globalThis;
  const SIGNS = {
    "+": (a, b) => a + b,
    "*": (a, b) => a * b,
    "**": (a, b) => a ** b,
    "%": (a, b) => a % b,
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
  };
  const told = new Set();

  // Returns whether to undo it.
  const happens = (watch, ...values) => {
    if (!told.has(watch)) console.error([`\n@trap ${watch} 0`, ...values].join("\t"));
    told.add(watch);
    return UNDONE.includes(`,${watch},`);
  };

  const isNear = (a, b) =>
    Number.isFinite(a) &&
    Number.isFinite(b) &&
    a !== b &&
    Math.abs(a - b) <= Math.min(1e-3, 1e-12 * Math.max(Math.abs(a), 1));
  const isNumeral = (value) => /^-?\d+\s*$/.test(value) && typeof value !== "object";

  Object.assign(globalThis, {
    gridmax_operate(watch, sign, a, b) {
      const result = SIGNS[sign](a, b);
      if (typeof a === "string" && typeof b === "string" && typeof result === "boolean") {
        const differs = isNumeral(a) && isNumeral(b) && SIGNS[sign](+a, +b) !== result;
        if (differs && happens(watch, ...[a, b].sort().map((one) => JSON.stringify(one))))
          return !result;
      } else if (sign === "%") {
        if (result < 0 && b > 0 && happens(watch, `${a} % ${b}`, result)) return result + b;
      } else if (Number.isInteger(a) && Number.isInteger(b) && Number.isInteger(result)) {
        const isRounded =
          !Number.isSafeInteger(result) && SIGNS[sign](BigInt(a), BigInt(b)) !== BigInt(result);
        if (isRounded) happens(watch, `${a} ${sign} ${b}`);
      }
      return result;
    },
    gridmax_numeral(watch, text) {
      const isLarge = typeof text === "string" && isNumeral(text) && !Number.isSafeInteger(+text);
      if (!isLarge || (Number.isFinite(+text) && BigInt(+text) === BigInt(text))) return text;
      return happens(watch, text.trim().replace(/(.{30}).{10,}/, "$1...")) ? "1" : text;
    },
    gridmax_equal(watch, sign, a, b) {
      const isUndone = isNear(a, b) && happens(watch, a, b);
      return (isUndone || (sign.length === 3 ? a === b : a == b)) === sign.startsWith("=");
    },
    gridmax_whole(watch, value) {
      const nearest = typeof value === "number" ? Math.round(value) : 0;
      const isShort = isNear(value, nearest) && Math.abs(value) < Math.abs(nearest);
      return isShort && happens(watch, value, nearest) ? nearest : value;
    },
    gridmax_order(watch, items) {
      if (!items.every?.(isNumeral)) return items;
      const at = items.findIndex((one, place) => +one > +items[place + 1]);
      return at >= 0 && happens(watch, `"${+items[at]}"`, `"${+items[at + 1]}"`)
        ? items.sort((a, b) => Number(a) - Number(b))
        : items;
    },
    gridmax_rows(watch, table) {
      const shares = table.length > 1 && typeof table[0] === "object" && table[0] !== null;
      if (shares && happens(watch)) table.forEach((row, at) => (table[at] = structuredClone(row)));
      return table;
    },
    gridmax_caught: (watch, error) => happens(watch, error?.name ?? "an error"),
  });
}
