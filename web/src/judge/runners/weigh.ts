// A worker cannot ask how full its heap is, and a browser takes long to end one that fills it. So a
// list that keeps growing is weighed, at no more than it would take in Node.

const SLOT_BYTES = 8;
const OBJECT_BYTES = 24;
const SAMPLES = 5;

function bytesOf(item: object): number {
  return OBJECT_BYTES + SLOT_BYTES * (Array.isArray(item) ? item : Object.keys(item)).length;
}

/** Items count only if they are all unlike, since one object may stand in many places. */
export function leastBytesOf(list: readonly unknown[]): number {
  const { length } = list;
  const last = list.at(-1);
  const slots = SLOT_BYTES * length;
  // Small items matter only in a long list.
  if (typeof last !== "object" || (length < 65536 && !(Array.isArray(last) && last.length > 999)))
    return slots;
  const places = Array.from({ length: SAMPLES }, (_, at) => Math.floor((at * length) / SAMPLES));
  const sizes = places.map((at) => {
    const item = list[at];
    const isOwn = typeof item === "object" && item !== null && !list.includes(item, at + 1);
    return isOwn && !ArrayBuffer.isView(item) ? bytesOf(item) : 0;
  });
  return slots + length * Math.min(...sizes);
}
