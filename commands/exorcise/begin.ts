import { command } from "../../src/engine/command.ts";
import { recordOption } from "../../src/engine/lookup.ts";
import { choice, flag, required } from "../../src/engine/options.ts";
import { present } from "../../src/engine/outcome.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { rites } from "../../src/records/exorcism.ts";
import { possessions } from "../../src/records/possession.ts";
import { NO_SAVES, PLACES } from "../../src/rules/exorcism/checkpoint.ts";
import { aside } from "../../src/text/blocks.ts";
import { characterOption, withNumbers } from "../character/acting.ts";
import { makeKnown } from "../possession/belief.ts";
import { NEW_POSSESSION, riteOver, spiritOf } from "../possession/hosts.ts";
import { overrule } from "../roll-options.ts";
import { showButton } from "./buttons.ts";
import { announceStep } from "./card.ts";
import { enlist, requireDifferent, requireFitToLead, requireFree } from "./celebrants.ts";

export const arrangements = {
  assistant: characterOption("Someone who aids the check, and can take over if trained"),
  assistant2: characterOption("A second assistant"),
  place: choice("A church of the faith gives +1, and the leader's own parish +2", PLACES),
  healer: flag("Someone heals each hour's damage at once"),
};

export const begin = command({
  name: "begin",
  description: "GM: begin a rite of exorcism",
  access: "gm",
  options: {
    victim: required(
      recordOption(possessions, {
        description: "Who is possessed",
        noun: "possessed victim",
        hint: NEW_POSSESSION,
      }),
    ),
    exorcist: required(characterOption("Who leads the rite")),
    ...arrangements,
    overrule,
  },
  example: { victim: "Pip", exorcist: "Mira", assistant: "Anselm", place: "church", healer: true },
  run(ctx, { victim: possession, exorcist, assistant, assistant2, place = "elsewhere", healer = false }) {
    const { victim } = possession;
    const running = riteOver(ctx, possession);
    if (running) {
      refuse(`A rite over ${victim} is already under way.`, undefined, [showButton(running)]);
    }
    const helpers = present([assistant, assistant2]);
    requireDifferent([exorcist, ...helpers]);
    requireFree(ctx, victim, victim);
    const leader = enlist(ctx, exorcist, victim);
    requireFitToLead(ctx, exorcist, spiritOf(ctx, possession), leader);
    const assistants = helpers.map((helper) => enlist(ctx, helper, victim));
    for (const helper of helpers) withNumbers(helper, "religion");

    makeKnown(ctx, victim);
    const rite = ctx.records.add(rites, {
      possession: possession.id,
      victim,
      place,
      healer,
      begunAt: ctx.now,
      startedAt: ctx.now,
      hour: 0,
      leader,
      ledSince: 0,
      assistants,
      leaders: [exorcist.id],
      tally: NO_SAVES,
      checkpoints: [],
    });
    return announceStep(ctx, rite, () => ({
      headline: `${leader.name} begins the exorcism of ${victim}`,
      body: [aside("The victim must be bound, the room quiet, and a holy symbol and scripture at hand.")],
    }));
  },
});
