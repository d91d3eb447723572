import { SystemMessage } from "@langchain/core/messages";
import { RbError } from "@rb/types";
import { type AgentMiddleware, createMiddleware } from "langchain";
import type { ServedRuns } from "../runs/live-runs.js";
import { type Preset, stackOf } from "../runs/preset.js";
import { afterModelCall, sendBack } from "../runs/send-back.js";
import { steerCall } from "../runs/steer-call.js";
import { readOutputTool } from "../tools/read-output-tool.js";

/** `read_output` is left out of the type, so that the agent's own tool calls keep theirs. */
export type RbMiddleware = AgentMiddleware<undefined, undefined, unknown, readonly []> & ServedRuns;

const STACK = Symbol("rb.stack");

/** Travels inwards on the request, from one of rb's middlewares to the next. */
interface Stacking {
  readonly outer: readonly Preset[];
  readonly size: number;
}

/**
 * Stacked presets make one call between them. Each registers `read_output`, so the list of tools tells the outermost
 * how many there are. All but the innermost only pass their options on.
 */
export function presetMiddleware(name: string, preset: Preset): RbMiddleware {
  const middleware = createMiddleware({
    name,
    tools: [readOutputTool] as readonly unknown[] as readonly [],
    // Every hook uses up a step of the recursion limit, so only those who ask for it get this one.
    ...(preset.checksFinish && sendBack(preset)),
    async wrapModelCall(request, handler) {
      const registered = request.tools.filter((tool) => tool === readOutputTool).length;
      const { outer, size }: Stacking = Reflect.get(request, STACK) ?? { outer: [], size: Math.max(1, registered) };
      const passed = { ...request, [STACK]: { outer: [...outer, preset], size } };
      if (outer.length >= size) {
        const problem = `${name} is ignored, because another middleware took read_output out of the tools. List rb's middlewares before that one.`;
        stackOf(preset, outer)[0].rb.reportError(new RbError(problem));
      }
      if (outer.length + 1 !== size) return handler(passed);

      const { systemMessage, modelSettings: settings, runtime } = request;
      const hasSystem = systemMessage.text !== "";
      const messages = hasSystem ? [systemMessage, ...request.messages] : request.messages;
      const view = {
        ...request,
        messages,
        settings,
        history: request.state.messages,
        runtime: { context: undefined, ...runtime },
      };
      const stack = stackOf(preset, outer);
      const reply = await steerCall(stack, view, ({ model, tools, messages: [first, ...rest] }) =>
        hasSystem && SystemMessage.isInstance(first)
          ? handler({ ...passed, model, tools, systemMessage: first, messages: rest })
          : handler({ ...passed, model, tools, messages: first ? [first, ...rest] : [] }),
      );
      afterModelCall(stack, reply);
      return reply;
    },
  });
  return preset.runs.showOn(middleware);
}
