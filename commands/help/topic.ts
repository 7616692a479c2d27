import { button, type Call } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import type { Card } from "../../src/engine/outcome.ts";

/** One page of the help. */
export interface Topic {
  /** What buttons and autocomplete call it. */
  readonly key: string;
  /** What people call it, its usual name first. */
  readonly names: readonly string[];
  card(ctx: Context): Card;
}

export const topicButton = (label: string, topic: string): Call => button(label, "help", { topic });

export const TO_COMMANDS = topicButton("Commands", "commands");
export const TO_RULES = topicButton("Rules", "rules");
export const TO_START = button("Start", "help");
