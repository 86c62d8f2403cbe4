import type { Child } from "./child";
import type { Context } from "./dsh";
import type { Manifest } from "./protocol";
import { identifier, optional } from "./report";
import { describeSession } from "./session";

/**
 * DSH fails the turn on `{{x}}` in a section and has no escape for it, but leaves a variable's
 * value alone. So each part is one placeholder, and Go's text is the value.
 */
export function registerPrompts(ctx: Context, child: Child, prompts: NonNullable<Manifest["prompts"]>): void {
  const variable = (position: number) => `${identifier}_${position}`;

  ctx.on("system-prompt/assemble", async (_assembly, { agent, signal }, next) => {
    // The other listeners run meanwhile, so three plugins cost one round trip.
    const asked = optional("building the prompt", child.ask("prompt/texts", describeSession(ctx, agent), signal), signal);
    const [texts, assembly] = await Promise.all([asked, next()]);
    for (const position of prompts.keys()) assembly.variables[variable(position)] = texts?.[position] ?? "";
    return assembly;
  });
  for (const [position, { name, order, context }] of prompts.entries()) {
    ctx.get("systemPrompt")?.[context ? "context" : "section"]({ name, order, text: `{{${variable(position)}}}` });
  }
}
