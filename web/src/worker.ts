// Runs the library off the page's thread. See engine.ts.
import { Gridmax, GridmaxError } from "./binding/gridmax";
import type { Request, Response } from "./engine";

let loading: Promise<Gridmax> | undefined;

// A download that fails is tried again by the next call.
function library(): Promise<Gridmax> {
  return (loading ??= Gridmax.load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

function respond(response: Response): void {
  postMessage(response);
}

async function serve({ id, method, parameters }: Request): Promise<void> {
  try {
    const gridmax = await library();
    const result: unknown =
      method === "solve"
        ? gridmax.solve(parameters[0], parameters[1], (progress) => {
            respond({ id, progress });
          })
        : Reflect.apply(gridmax[method].bind(gridmax), undefined, parameters);
    respond({ id, result });
  } catch (error) {
    const { code, line, message, messages, reason } =
      error instanceof GridmaxError
        ? error
        : new GridmaxError({ code: "failed", line: 0, message: String(error) });
    respond({ id, error: { code, line, message, messages, reason } });
  }
}

addEventListener("message", (event: MessageEvent<Request>) => void serve(event.data));
