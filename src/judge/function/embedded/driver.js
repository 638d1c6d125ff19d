// Calls a JavaScript function with the values on standard input. See driver.hpp.
globalThis.gridmaxDrive = (solve, order) => {
  const spelled = (value) => {
    if (typeof value === "bigint") return `${value}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return `[${Array.from(value, spelled).join(",")}]`;
    if (typeof value === "number" || value === undefined) return `${value}`;
    return JSON.stringify(value);
  };
  const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
  const values = lines.map((line) => JSON.parse(line));
  const result = solve(...(order.length === values.length ? order.map((at) => values[at]) : values));
  globalThis.process.stdout.write(`\x1d${spelled(result)}\x1d`);
};
