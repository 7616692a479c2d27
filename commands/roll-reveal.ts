import { button, type Call } from "../src/engine/calls.ts";
import { command } from "../src/engine/command.ts";
import { revealRoll } from "../src/engine/history/reveal.ts";
import { required, text } from "../src/engine/options.ts";
import { announce } from "../src/engine/outcome.ts";
import { aside } from "../src/text/blocks.ts";
import { moment, rich } from "../src/text/rich.ts";

export const rollReveal = command({
  name: "roll-reveal",
  description: "Show the table a secret roll",
  hidden: true,
  recordedAs: "roll reveal",
  options: { entry: required(text("The roll's id")) },
  run(ctx, args) {
    const { id, at, character, gm } = revealRoll(ctx, args.entry);
    return announce(
      {
        headline: `Revealed: ${gm.summary}`,
        body: [gm.body[0], aside(rich`Rolled in secret, ${moment(at)}.`)],
        result: { ...gm.result, entry: id },
      },
      { character: character ?? undefined },
    );
  },
});

export const revealButton = (label: string, entry: string): Call => button(label, rollReveal.name, { entry });
