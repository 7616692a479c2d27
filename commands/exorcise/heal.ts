import { command } from "../../src/engine/command.ts";
import { integer } from "../../src/engine/options.ts";
import { refuse } from "../../src/engine/refusal.ts";
import { rites } from "../../src/records/exorcism.ts";
import { withStrain } from "../../src/rules/exorcism/vigil.ts";
import { HIT_POINTS } from "../../src/rules/limits.ts";
import { code, rich } from "../../src/text/rich.ts";
import { overrule } from "../roll-options.ts";
import { announceStep } from "./card.ts";
import { celebrantNamed, requireLeaderAwake, who } from "./celebrants.ts";
import { chosenRite, riteOption } from "./rites.ts";

export const heal = command({
  name: "heal",
  description: "GM: heal the damage that a rite has done",
  access: "gm",
  options: { who, points: integer("How many points, if not all", HIT_POINTS), victim: riteOption, overrule },
  run(ctx, args) {
    const before = chosenRite(ctx, args.victim);
    requireLeaderAwake(ctx, before);
    const patient = celebrantNamed(before, args.who);
    const { damage, drained } = patient.strain;
    if (!damage) {
      refuse(
        `${patient.name} has no damage to heal.`,
        drained
          ? rich`The spirit’s fatigue takes rest, or restoring magic: ${code("/exorcise set fatigue:none")}`
          : undefined,
      );
    }
    const healed = Math.min(damage, args.points ?? damage);
    const rite = ctx.records.update(rites, withStrain(before, patient, { damage: damage - healed, drained }));
    const recovered = healed === damage && !drained;
    return announceStep(ctx, rite, () => ({
      headline: `${patient.name} is healed of ${healed} damage, and is ${recovered ? "no longer" : "still"} fatigued`,
      tone: recovered ? "success" : "warning",
      result: { healed },
    }));
  },
});
