// A worker cannot ask how full its heap is, and a browser takes long to end one that fills it. So
// what grows is weighed, at no more than it would take in Node.

const SLOT_BYTES = 8;
const OBJECT_BYTES = 24;
/** Of a Map or a Set: a link, and half a bucket. */
const ENTRY_BYTES = 12;
/** Such a string weighs little more than its place in a list or a table. */
const SHORT = 32;
const SAMPLES = 5;
const NODES_TO_COMPARE = 10_000;
/** Small items matter only where there are so many. */
const MANY = 65536;
/** How far from a variable to look, and through owners of how many parts. */
const [MOST_STEPS, MOST_PARTS] = [3, 16];

type Table = Map<unknown, unknown> | Set<unknown>;

const isObject = (item: unknown): item is object =>
  typeof item === "object" && item !== null && !ArrayBuffer.isView(item);
const isLongRow = (item: unknown) => Array.isArray(item) && item.length > 999;
/** Four times in each doubling. */
const isDue = (count: number) => count % 16 === 0 && count % 2 ** (29 - Math.clz32(count)) === 0;

/**
 * Such a list is stored as a table of its few items. A new `Array(n)` is not, unless it is huge.
 * The second probe is by pi, since the few items of a sparse list are often at round indexes.
 */
const isSparse = (list: readonly unknown[]) =>
  !(list.length >>> 1 in list && Math.floor(list.length / Math.PI) in list) &&
  (list.length - 1 in list || list.length > 2 ** 25);

function bytesOf(item: object): number {
  const slots = Array.isArray(item) ? (isSparse(item) ? 0 : item.length) : Object.keys(item).length;
  return OBJECT_BYTES + SLOT_BYTES * slots;
}

/** Items count only if they are all unlike, since one object may stand in many places. */
function leastBytesOf(list: readonly unknown[]): number {
  const { length } = list;
  const last = list.at(-1);
  const slots = SLOT_BYTES * length;
  if (length < MANY && !isLongRow(last)) return slots;
  if (isSparse(list)) return 0;
  const places = Array.from({ length: SAMPLES }, (_, at) => Math.floor((at * length) / SAMPLES));
  const sizes = places.map((at) => {
    const item = list[at];
    return isObject(item) && !list.includes(item, at + 1) ? bytesOf(item) : 0;
  });
  return slots + length * Math.min(...sizes);
}

/** `Object.values` would first spell each of a list's indexes as a key. */
const itemsOf = (owner: object): unknown[] => (Array.isArray(owner) ? owner : Object.values(owner));

function leastBytesOfTable(table: Table): number {
  const [[key], [value]] = [table.keys(), table.values()];
  const keyBytes =
    (table instanceof Map ? SLOT_BYTES : 0) + (typeof key === "string" ? OBJECT_BYTES : 0);
  const valueBytes =
    typeof value === "object" ? leastBytesOf([...table.values()]) : table.size * SLOT_BYTES;
  return table.size * (ENTRY_BYTES + keyBytes) + valueBytes;
}

/** The nodes that follow one another under a key. Nothing for a ring, found as Brent did. */
function leastBytesOfChain(first: object, key: string): number {
  const after = (node: object) => (node as Record<string, unknown>)[key];
  let [count, landmark, earlier] = [1, first, first];
  for (let node = after(first); isObject(node); node = after(node)) {
    if (node === landmark) return 0;
    if ((++count & (count - 1)) === 0) [earlier, landmark] = [landmark, node];
  }
  if (count < MANY) return 0;
  // Nodes may take turns at a few shared objects, so a part is looked for in many that follow.
  const laterParts = new Set<unknown>();
  for (
    let [later, left] = [after(earlier), NODES_TO_COMPARE];
    isObject(later) && left > 0;
    left--
  ) {
    for (const part of itemsOf(later)) laterParts.add(part);
    later = after(later);
  }
  const hasOwnPart = itemsOf(earlier).some(
    (part) => isObject(part) && !(key in part) && !laterParts.has(part),
  );
  return count * (bytesOf(earlier) + (hasOwnPart ? OBJECT_BYTES + 2 * SLOT_BYTES : 0));
}

/** Of the heaviest list, table or chain that is near. They are not added, since they may share. */
function leastBytesNear(owner: unknown, steps = MOST_STEPS, reachedBy?: string): number {
  if (!isObject(owner)) return 0;
  if (owner instanceof Map || owner instanceof Set) return leastBytesOfTable(owner);
  const items = itemsOf(owner);
  if (items.length > MOST_PARTS || steps === 0) return leastBytesOf(items);
  const sizes = Object.entries(owner).flatMap(([key, item]) => [
    key === reachedBy ? 0 : leastBytesOfChain(owner, key), // that one has just been walked
    leastBytesNear(item, steps - 1, key),
  ]);
  return Math.max(0, ...sizes);
}

/** Each method that takes a value of the solution's hands it on. */
export class Scales {
  private readonly longRowsStored = new WeakMap<object, number>();
  private readonly sizesWeighed = new WeakMap<Table, number>();
  /** The latest long string to be spelled out, until a list or a table takes it. */
  private fresh = "";
  /** For each owner, the most items that it has had, and the bytes of the strings that took it there. */
  private readonly strings = new WeakMap<object, { most: number; bytes: number }>();
  /** A weight past this shows that the heap is still filling. */
  private nextMark: number;

  constructor(
    private readonly mostBytes: number,
    private readonly onTooHeavy: () => never,
    private readonly onFilling: () => void,
  ) {
    this.nextMark = mostBytes / 8;
  }

  /** A string whose letters are its own. No look at one can tell that, since others share theirs. */
  spelled(text: unknown): unknown {
    if (typeof text === "string" && text.length > SHORT) this.fresh = text;
    return text;
  }

  pushed(list: unknown, length: unknown): unknown {
    if (typeof length !== "number" || !Array.isArray(list)) return length;
    if (this.fresh && list[length - 1] === this.fresh) this.took(list, length, this.fresh);
    if (!isDue(length)) return length;
    // A queue may let go of the items that it has passed.
    const keepsThem = [1, length >> 1].every((at) => typeof list[at] === "string");
    this.check(leastBytesOf(list) + (keepsThem ? this.bytesOfStrings(list, length) : 0));
    return length;
  }

  /** Into a list, or an object that serves as a table. */
  stored(owner: unknown, item: unknown): unknown {
    if (!isObject(owner) || !isLongRow(item)) return item;
    const count = (this.longRowsStored.get(owner) ?? 0) + 1;
    this.longRowsStored.set(owner, count);
    if (isDue(count)) this.check(leastBytesOf(itemsOf(owner).filter(isLongRow)));
    return item;
  }

  /** The value of a variable, in a loop that has run for long. */
  held(value: unknown): void {
    this.check(leastBytesNear(value));
  }

  entered(table: unknown): unknown {
    if (!(table instanceof Map || table instanceof Set)) return table;
    const { size } = table;
    if (this.fresh && table.has(this.fresh)) this.took(table, size, this.fresh);
    if (!isDue(size) || this.sizesWeighed.get(table) === size) return table;
    this.sizesWeighed.set(table, size);
    this.check(Math.max(leastBytesOfTable(table), this.bytesOfStrings(table, size)));
    return table;
  }

  /** For the callback of `map` or `Array.from`, whose rows are all kept. */
  makingRows(make: (...values: unknown[]) => unknown): unknown {
    const rows: unknown[] = [];
    const keep = (row: unknown) => {
      if (isLongRow(row)) this.pushed(rows, rows.push(row));
      return row;
    };
    return function (this: unknown, ...values: unknown[]) {
      return keep(make.apply(this, values));
    };
  }

  private took(owner: object, size: number, text: string): void {
    let tally = this.strings.get(owner);
    if (!tally) this.strings.set(owner, (tally = { most: 0, bytes: 0 }));
    if (size > tally.most) [tally.most, tally.bytes] = [size, tally.bytes + text.length];
    this.fresh = "";
  }

  /** Nothing once it has lost items, since they may have been the strings. */
  private bytesOfStrings(owner: object, size: number): number {
    const tally = this.strings.get(owner);
    return tally && size >= tally.most ? tally.bytes : 0;
  }

  private check(bytes: number): void {
    if (bytes > this.mostBytes) this.onTooHeavy();
    if (bytes <= this.nextMark) return;
    this.nextMark = 1.1 * bytes;
    this.onFilling();
  }
}
