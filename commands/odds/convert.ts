import { button } from "../../src/engine/calls.ts";
import { command } from "../../src/engine/command.ts";
import type { Context } from "../../src/engine/context.ts";
import { required } from "../../src/engine/options.ts";
import { answer, type Card } from "../../src/engine/outcome.ts";
import { bonusTerms } from "../../src/rules/conversion/attempt.ts";
import { isCrowd } from "../../src/rules/conversion/sway.ts";
import { type ConversionOdds, conversionOdds, oddsByHour } from "../../src/rules/odds/conversion.ts";
import { showSum } from "../../src/text/arithmetic.ts";
import { aside, type Table, table } from "../../src/text/blocks.ts";
import { rich } from "../../src/text/rich.ts";
import { counted, figure } from "../../src/text/words.ts";
import { actor, as } from "../character/acting.ts";
import { attemptOf } from "../convert/attempt-input.ts";
import { dcLine, waitLine } from "../convert/lines.ts";
import { audienceOption, type Meeting, missionOf, requireListeners } from "../convert/missions.ts";
import { nextSteps, preachButton, swayButton } from "../convert/next-steps.ts";
import { veilOver } from "../convert/veil.ts";
import { houseRuleNote } from "../house-rule-note.ts";
import { rollOptions } from "../roll-options.ts";
import { percent, tenths } from "./figures.ts";

const MOST_STEPS = 10;

/** The first and the last, and others evenly between them. */
const thinned = <T>(steps: readonly T[]): T[] =>
  steps.filter(
    (_, index) => index % Math.ceil(steps.length / (MOST_STEPS - 1)) === 0 || index === steps.length - 1,
  );

function hoursTable(rows: readonly ConversionOdds[], listeners: number): Table {
  const cells = rows.map(({ hours, chance, converts }) => [hours, percent(chance), tenths(converts)]);
  const columns = isCrowd(listeners) ? 3 : 2;
  return table([["Hours", "Chance", "Converts"], ...cells].map((row) => row.slice(0, columns)));
}

function oddsCard(ctx: Context, meeting: Meeting, bonus: number | undefined): Card {
  const { preacher, audience } = meeting;
  const banked = missionOf(meeting).hours;
  const hours = Math.max(1, banked);
  // Read for a long sermon, so that a sheet is asked for whatever further hours would need.
  const attempt = { ...attemptOf(ctx, meeting, hours + 1), hours, bonus };
  const now = conversionOdds(attempt);
  const steps = oddsByHour(attempt);
  const best = steps.at(-1) ?? now;
  const wait = waitLine(ctx, audience);
  const convertButton = button(
    banked ? "Convert now" : "Preach 1 hour and convert",
    "convert attempt",
    { audience, as: preacher, bonus, hours: banked ? undefined : hours },
    { style: "primary", seen: audience },
  );
  return {
    headline: `${preacher.name}’s chance with ${audience.name} is ${percent(now.chance)} after ${counted(hours, "hour")}${
      steps.length ? `, and ${percent(best.chance)} after ${best.hours}` : ""
    }`,
    body: [
      rich`Bonus after ${counted(hours, "hour")}: ${showSum(bonusTerms(attempt))}`,
      dcLine(attempt),
      best.chance > 0 && hoursTable([now, ...thinned(steps)], audience.size),
      best.chance > 0 &&
        isCrowd(audience.size) &&
        aside(`The chance is of winning anyone. Converts are an average, out of ${figure(audience.size)}.`),
      aside(
        `Banked so far: ${counted(banked, "hour")}. ${steps.length ? `Past ${best.hours}, more` : "More"} hours add nothing.`,
      ),
      attempt.barredBy && houseRuleNote(attempt.barredBy),
      wait,
    ],
    buttons: [
      now.chance > 0 && !wait && convertButton,
      best.chance > 0 &&
        best.hours > banked &&
        (steps.length > 0 || !!wait) &&
        preachButton(meeting, best.hours - banked),
      swayButton(ctx, audience, ctx.view, preacher),
    ],
  };
}

export const convert = command({
  name: "convert",
  description: "The chance of converting an audience, by the hours preached",
  options: { audience: required(audienceOption), as, bonus: rollOptions.bonus },
  example: { audience: "Pilgrims", as: "Mira" },
  run(ctx, args) {
    const meeting = { preacher: actor(ctx, args.as), audience: args.audience };
    requireListeners(meeting.audience);
    if (!veilOver(meeting, ctx.view).target) return answer(oddsCard(ctx, meeting, args.bonus));
    return answer({
      headline: `${meeting.preacher.name}’s odds with ${meeting.audience.name} are the GM’s secret`,
      buttons: nextSteps(ctx, meeting, ctx.view),
    });
  },
});
