/** What stands between a character and an attempt. */
import type { Context } from "../../src/engine/context.ts";
import { isHidden } from "../../src/engine/secrecy.ts";
import { bars, chanceReturnsAt, type Moment, spentChance } from "../../src/rules/turning/one-chance.ts";
import { canTurn, isEvilCleric, PALADIN_LAG, TURNING_RANGE } from "../../src/rules/turning/turner.ts";
import { showTime } from "../../src/text/game-time.ts";
import { code, rich, type Text } from "../../src/text/rich.ts";
import { type SavedCharacter, type With, withNumbers } from "../character/acting.ts";
import { currentFight, foesPresent, type SavedGroup } from "../combat/fight.ts";
import { theGroup } from "../combat/group-names.ts";
import { groupQuarry, type Quarry } from "./targets.ts";

export type Cleric = With<"class" | "level" | "wis" | "cha">;

export const momentOf = (ctx: Context): Moment => ({ now: ctx.now, fight: currentFight(ctx)?.id });

/** The character, with every number that turning needs, once the rules or the GM allow them to turn. */
export function requireTurner(ctx: Context, character: SavedCharacter): Cleric {
  const cleric = withNumbers(character, "class", "level", "wis", "cha");
  if (canTurn(cleric, ctx.houseRules)) return cleric;
  ctx.forbid(
    cleric.class === "paladin"
      ? `A paladin turns undead from level ${PALADIN_LAG + 1}, and ${cleric.name} is not there yet.`
      : `Only clerics and paladins turn undead, and ${cleric.name} is neither.`,
    rich`If the sheet is out of date, mend it with ${code("/character set")}.`,
  );
  return cleric;
}

export interface Obstacle {
  readonly cause: string;
  readonly wayForward?: Text;
}

/** The first rule that forbids this attempt, as far as the asker may know. */
export function obstacleTo(
  ctx: Context,
  cleric: Cleric,
  quarry: Quarry,
  distance?: number,
): Obstacle | undefined {
  const { group } = quarry;
  const they = theGroup(group, ctx.view);
  if (group.master === cleric.id) return { cause: `${cleric.name} already controls ${they}.` };

  if (!quarry.possession && !quarry.yieldsTo(isEvilCleric(cleric)) && !isHidden(group, ctx.view)) {
    const wayForward =
      "Among the living, only a good cleric or a paladin can be turned, and only by an evil cleric.";
    return { cause: `${cleric.name} cannot turn ${they}.`, wayForward };
  }

  const feet = distance ?? group.distance ?? 0;
  if (feet > TURNING_RANGE) {
    const cause = `It is ${feet} feet to ${they}, and turning reaches ${TURNING_RANGE}.`;
    return { cause, wayForward: rich`Move closer, and give the new distance with ${code("/turn")}.` };
  }

  const moment = momentOf(ctx);
  const spent = spentChance(group.chances, cleric.id, moment);
  if (!spent || !bars(spent, ctx.houseRules)) return undefined;
  const thisFight = moment.fight !== undefined && spent.fight === moment.fight;
  return {
    cause: `${cleric.name} has had their one chance against ${they}.`,
    wayForward: `It returns on ${showTime(chanceReturnsAt(spent))}${thisFight ? ", once this fight is over" : ""}.`,
  };
}

/** The groups of the fight that nothing stops the cleric from trying. */
export const eligibleGroups = (ctx: Context, cleric: Cleric, distance?: number): SavedGroup[] =>
  foesPresent(ctx).filter((group) => !obstacleTo(ctx, cleric, groupQuarry(group), distance));
