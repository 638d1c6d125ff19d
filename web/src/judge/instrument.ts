// Makes a JavaScript solution fit to run in a worker. Every line keeps its number.
import {
  type AnyNode,
  type Function as FunctionNode,
  type ImportDeclaration,
  type Node,
  parse,
  type Program,
} from "acorn";
import { ancestor, full } from "acorn-walk";

// A worker cannot be interrupted, so each loop and call asks now and then whether time is up.
const guardThat = (then = "") => `if(--$fuel<0){$fuel=$host.refuel();${then}}`;
// What can be looked at a second time with no effect.
const PLACE = /^(?!super\b)[\w$]+(?:\.#?[\w$]+|\[[\w$]+\])*$/;
const MAKES_ROW = /\bArray\b/;

/** Text to put in at a place, over `skips` characters. Of two at one place, the lower rank is first. */
interface Patch {
  at: number;
  text: string;
  rank: number;
  skips?: number;
}

// As Node does, it tries a script first. The error that is further on is the likelier.
function parsed(source: string): Program {
  const options = { ecmaVersion: "latest", allowHashBang: true } as const;
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (first) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (second) {
      throw (second as { pos: number }).pos > (first as { pos: number }).pos ? second : first;
    }
  }
}

/** In the words of Node, or "" if there is none. */
export function syntaxErrorIn(source: string): string {
  try {
    parsed(source);
    return "";
  } catch (error) {
    const { loc, message } = error as { loc?: { line: number }; message: string };
    const line = loc?.line ?? 1;
    return `solution.js:${line}\n${source.split("\n")[line - 1] ?? ""}\n\nSyntaxError: ${message}\n`;
  }
}

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  node.type.includes("Function");

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const from = `require(${JSON.stringify(source.value)})`;
  const member = (one: (typeof specifiers)[number]) =>
    one.type === "ImportSpecifier" && "name" in one.imported ? `.${one.imported.name}` : "";
  return specifiers.map((one) => `var ${one.local.name}=${from}${member(one)};`).join("");
}

// Some of a loop's names are out of reach at its start. A closure over them would slow it down.
function showingVariablesOf(loop: AnyNode): string {
  const names = new Set<string>();
  full(loop, (node) => {
    if (node.type === "Identifier") names.add(node.name);
    else if (node.type === "ThisExpression") names.add("this");
  });
  const shows = [...names].map((name) => `try{$host.show("${name}",${name})}catch{}`);
  return `if($host.isLooking){${shows.join("")}}`;
}

class Patcher {
  private readonly patches: Patch[] = [];
  /** The plain functions that have names. */
  private readonly named = new Map<Node, string>();

  constructor(
    private readonly source: string,
    private readonly tree: Program,
    isDeep: boolean,
  ) {
    if (isDeep) this.recurseOnTheHeap();
    full(tree, (node) => {
      this.guard(node);
      this.weigh(node);
    });
  }

  text(): string {
    let [text, done] = ["", 0];
    for (const { at, text: more, skips = 0 } of this.patches.sort(
      (a, b) => a.at - b.at || a.rank - b.rank,
    )) {
      text += this.source.slice(done, at) + more;
      done = Math.max(done, at + skips);
    }
    return (text + this.source.slice(done)).replace(/^#!/, "//");
  }

  // What wraps a longer range opens sooner, and closes later.
  private wrap(start: number, end: number, before: string, after: string, outside = 0): void {
    const length = end - start + outside;
    this.patches.push(
      { at: start, text: before, rank: 1 / (length + 1) },
      { at: end, text: after, rank: -1 / (length + 1) },
    );
  }

  private guard(node: AnyNode): void {
    if (/^(For|While|DoWhile)/.test(node.type) && "body" in node) {
      const { start, end } = node.body as Node;
      this.wrap(start, end, `{${guardThat(showingVariablesOf(node))}`, "}", 0.5);
    } else if (isFunction(node) && node.body.type === "BlockStatement") {
      // "use strict" counts only at the very start.
      const directive = node.body.body.findLast((one) => "directive" in one);
      const at = directive?.end ?? node.body.start + 1;
      this.patches.push({ at, text: `;${guardThat()}`, rank: -2 });
    } else if (node.type === "ImportDeclaration") {
      const lineEnds = this.source.slice(node.start, node.end).replace(/[^\n]/g, "");
      this.patches.push({
        at: node.start,
        text: asRequire(node) + lineEnds,
        rank: 2,
        skips: node.end - node.start,
      });
    }
  }

  // The usual ways to make a list, a table or a set grow are shown to the scales.
  private weigh(node: AnyNode): void {
    const textOf = ({ start, end }: Node) => this.source.slice(start, end);
    const show = ({ start, end }: Node, call: string) => {
      this.wrap(start, end, ` $host.scales.${call}`, ")"); // the blank is for `return[a].join()`
    };
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const list = textOf(node.left.object);
      const isNew = node.right.type === "ArrayExpression" || MAKES_ROW.test(textOf(node.right));
      if (node.left.computed && PLACE.test(list) && isNew) show(node, `stored(${list},`);
    } else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const [owner, method] = [textOf(node.callee.object), textOf(node.callee.property)];
      const last = node.arguments.at(-1);
      if (/^(map|from)$/.test(method) && last && isFunction(last) && MAKES_ROW.test(textOf(last)))
        show(last, "makingRows(");
      else if (owner.includes("?.") || node.callee.optional || node.optional) return;
      else if (method === "join" || method === "stringify") show(node, "spelled(");
      else if (!PLACE.test(textOf(node.callee))) return;
      else if (method === "push" || method === "unshift") show(node, `pushed(${owner},`);
      else if (method === "add" || method === "set") show(node, "entered(");
    }
  }

  // Each named function becomes a generator that yields its calls of the others, for a loop to run.
  private recurseOnTheHeap(): void {
    full(this.tree, (node) => {
      const [id, value] =
        node.type === "VariableDeclarator"
          ? [node.id, node.init]
          : ["id" in node ? node.id : null, node];
      if (
        id?.type === "Identifier" &&
        value &&
        isFunction(value) &&
        !value.async &&
        !value.generator
      )
        this.named.set(value, id.name);
    });
    const names = new Set(this.named.values());
    const callers = new Set<FunctionNode>();
    ancestor(this.tree, {
      CallExpression: (call, _, above) => {
        const callee = this.source.slice(call.callee.start, call.callee.end);
        const caller = above.findLast(isFunction);
        const opening = this.source.indexOf("(", call.callee.end);
        const instead = (text: string) => {
          this.patches.push({ at: call.start, text, rank: 2, skips: opening + 1 - call.start });
        };
        if (/^Math\.(max|min)$/.test(callee)) {
          instead(`$host.fold(${callee},[`);
          this.patches.push({ at: call.end - 1, text: "]", rank: 0 });
        } else if (
          names.has(callee) &&
          caller &&
          this.named.has(caller) &&
          call.start >= caller.body.start
        ) {
          callers.add(caller);
          instead(`$host.resumed(yield $host.enter(${callee},`);
          this.wrap(call.start, call.end, "", ")");
        }
      },
    });
    for (const { body } of callers) {
      const [before, after] = ["$host.drive(function*(){", "}.call(this))"];
      if (body.type === "BlockStatement")
        this.wrap(body.start + 1, body.end - 1, `return ${before}`, after, 0.7);
      else this.wrap(body.start, body.end, `${before}return(`, `)${after}`, 0.7);
    }
  }
}

/** An expression for a function of the host. With `isDeep`, recursion needs no stack. */
export function instrumented(source: string, isDeep: boolean): string {
  let tree: Program;
  try {
    tree = parsed(source);
  } catch {
    return "() => { throw new SyntaxError(); }";
  }
  const start = tree.sourceType === "module" ? 'async function(){"use strict";' : "function(){";
  const text = new Patcher(source, tree, isDeep).text();
  return `($host)=>{let $fuel=0;return(${start}${text}\n}).call({})}\n//# sourceURL=solution.js`;
}
