import { command } from "../../src/engine/command.ts";
import { currentCharacter } from "../character/acting.ts";
import { carryOut } from "./carry-out.ts";
import { askWhoTurns } from "./first-turn.ts";
import { turnOptions } from "./options.ts";
import { planTurning } from "./plan.ts";

export const turn = command({
  name: "turn",
  description: "Turn undead",
  options: turnOptions,
  example: { target: "skeletons" },
  run(ctx, args) {
    const character = args.as ?? currentCharacter(ctx);
    if (!character) return askWhoTurns();
    return carryOut(ctx, planTurning(ctx, character, args), args);
  },
});
