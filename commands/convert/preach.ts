import { button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import { integer, required } from "../../src/engine/options.ts";
import { announce, form, sections } from "../../src/engine/outcome.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { BANKED_HOURS } from "../../src/records/audience.ts";
import { usefulHours } from "../../src/rules/conversion/attempt.ts";
import { clericLevelOf } from "../../src/rules/conversion/preacher.ts";
import { aside } from "../../src/text/blocks.ts";
import { counted } from "../../src/text/words.ts";
import { inSentence } from "../articles.ts";
import { actor, as, type SavedCharacter } from "../character/acting.ts";
import { line } from "../form-fields.ts";
import { prospectLines, waitLine } from "./lines.ts";
import { audienceOption, hoursWith, requireListeners, saveMission } from "./missions.ts";
import { nextSteps } from "./next-steps.ts";

function limitLine(preacher: SavedCharacter, banked: number) {
  const level = clericLevelOf(preacher);
  if (level)
    return banked >= usefulHours(level) && aside(`More hours add nothing for a cleric of level ${level}.`);
  const isLay = preacher.class !== undefined && preacher.class !== "cleric";
  return isLay && aside("Hours after the first give a bonus only to a cleric.");
}

export const preach = command({
  name: "preach",
  description: "Preach to an audience, banking the hours for a later attempt",
  options: {
    audience: required(audienceOption),
    hours: required(integer("How many hours", { ...BANKED_HOURS, min: 1 })),
    as,
  },
  example: { audience: "Pilgrims", hours: 6, as: "Mira" },
  run(ctx, { audience, hours, as: named }) {
    const preacher = actor(ctx, named);
    requireListeners(audience);
    const banked = hoursWith({ preacher, audience }, hours);
    const meeting = saveMission(ctx, { preacher, audience }, { hours: banked });
    return announce(
      (view) => ({
        headline: `${preacher.name} preaches to ${inSentence(audience.name)} for ${counted(hours, "hour")}`,
        body: sections(
          [`${counted(banked, "hour")} banked.`],
          [
            ...prospectLines(ctx, meeting, view),
            !isHidden(preacher, view) && limitLine(preacher, banked),
            waitLine(ctx, audience),
          ],
        ),
        buttons: [
          ...nextSteps(ctx, meeting, view),
          button("Odds", "odds convert", { audience, as: preacher }),
        ],
        result: { hours, banked },
      }),
      { character: preacher.name },
    );
  },
});

/** A form, so that one button serves every preacher and a doubled press banks nothing. */
export const askHours = command({
  name: "ask-hours",
  description: "Ask how long to preach",
  hidden: true,
  options: { audience: required(audienceOption) },
  run(ctx, { audience }) {
    const preacher = actor(ctx, undefined);
    requireListeners(audience);
    return form("Preach", "convert preach", [line("hours", "For how many hours?", "3")], { as: preacher });
  },
});
