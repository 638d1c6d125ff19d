// Prints the steps of an instrumented solution among its output. See recording.cpp.
{
  const RESUME_AT = 987654321;
  const PAUSE_AT = 998877665;
  const MOST_LETTERS = 160;
  const { Array, ArrayBuffer, JSON, Map, Object, Set, process } = globalThis;
  const hits = [];
  let count = -1;
  let testsLeft = 876543210;
  let depth = 0;
  let isOn = true;

  const emit = (event) => {
    process.stdout.write(`\x1e${event}\x1f`);
    return true;
  };

  const listed = (items, room, spell) => {
    let text = "";
    for (const item of items) {
      if (text.length > room) break;
      text += (text ? ", " : "") + spell(item, room - text.length - 1);
    }
    return text;
  };

  const shown = (value, room) => {
    if (typeof value === "string") return JSON.stringify(value.slice(0, MOST_LETTERS));
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function" || typeof value === "symbol") return "?";
    if (value === null || typeof value !== "object") return `${value}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${listed(value, room, shown)}]`;
    if (value instanceof Set) return `{${listed(value, room, shown)}}`;
    if (value === globalThis.console || value === process || value.on || value.readFileSync)
      return "?";
    const entries = value instanceof Map ? value : Object.entries(value);
    return `{${listed(entries, room, ([key, item], left) => `${key}: ${shown(item, left)}`)}}`;
  };

  Object.assign(globalThis, {
    gridmax_step(probe) {
      if (RESUME_AT === -1) {
        hits[probe] = (hits[probe] ?? 0) + 1;
        return (isOn = hits[probe] <= 2 && !emit(`C${probe}`));
      }
      ++count;
      isOn = count < 2000 || (count >= RESUME_AT && count < PAUSE_AT);
      if (!isOn && count % 1000 === 0) emit(`T${count}`);
      return isOn && emit(`S${probe} ${depth}`);
    },
    gridmax_after: (probe) => isOn && emit(`A${probe} ${depth}`),
    gridmax_show(value) {
      const text = shown(value, MOST_LETTERS);
      return emit(`V${text.length <= MOST_LETTERS ? text : `${text.slice(0, MOST_LETTERS)}...`}`);
    },
    gridmax_test: (probe, holds) => (--testsLeft === 0 && emit(`F${probe}`) ? !holds : holds),
    gridmax_end: () => true,
    gridmax_enter: () => ++depth,
    gridmax_leave: () => --depth,
  });
}
