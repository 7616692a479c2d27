/** From a sheet and an audience to what the rules need. */
import type { Context } from "../../src/engine/context.ts";
import { present } from "../../src/engine/outcome.ts";
import type { Character } from "../../src/records/character.ts";
import type { Attempt } from "../../src/rules/conversion/attempt.ts";
import { barringRule, mindsAlignment } from "../../src/rules/conversion/forced.ts";
import { type With, withNumbers } from "../character/acting.ts";
import type { SheetField } from "../character/sheet.ts";
import { type Meeting, missionOf } from "./missions.ts";

/** Anyone may preach, but only levels as a cleric make the hours count. */
export const clericLevelOf = ({ class: calling, level = 0 }: Character): number =>
  calling === "cleric" ? level : 0;

/** A secret audience always needs the god's alignment, or asking for it would give its own away. */
function fieldsNeeded({ preacher, audience }: Meeting, hours: number): SheetField[] {
  return present<SheetField>([
    "diplomacy",
    hours > 1 && "class",
    hours > 1 && (preacher.class ?? "cleric") === "cleric" && "level",
    !preacher.godAlignment && (audience.secret || mindsAlignment(audience)) && "alignment",
  ]);
}

/** Whether `attemptOf` would go through. */
export const sheetSuffices = (meeting: Meeting, hours = missionOf(meeting).hours): boolean =>
  fieldsNeeded(meeting, hours).every((field) => meeting.preacher[field] !== undefined);

/**
 * The rules' input for an attempt after so many hours in all, by default those banked. It refuses
 * if the sheet lacks a number that counts. It holds secrets: `veilOver` says who may see them.
 */
export function attemptOf(ctx: Context, meeting: Meeting, hours = missionOf(meeting).hours): Attempt {
  const { audience } = meeting;
  const sheet: With<"diplomacy"> = withNumbers(meeting.preacher, ...fieldsNeeded(meeting, hours));
  const god = {
    alignment: sheet.godAlignment ?? sheet.alignment,
    ofNature: sheet.natureGod ?? sheet.class === "druid",
  };
  const { diplomacy, oratoryRanks } = sheet;
  return {
    preacher: { diplomacy, oratoryRanks, clericLevel: clericLevelOf(sheet), god },
    audience,
    hours,
    failedBefore: missionOf(meeting).failed,
    barredBy: barringRule(audience, god, ctx.houseRules),
  };
}
