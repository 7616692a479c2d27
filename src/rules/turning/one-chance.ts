import type { HouseRules } from "../house-rules.ts";
import { DAY } from "../time.ts";

/** One character's latest attempt on a group. */
export interface Chance {
  readonly by: number;
  readonly at: number;
  /** The id of the fight that it was made in, if any. */
  readonly fight?: number;
  readonly succeeded: boolean;
}

export interface Moment {
  readonly now: number;
  readonly fight: number | undefined;
}

export const chanceReturnsAt = ({ at }: Chance): number => at + DAY;

/** A chance stays spent until its fight has ended and a full day has passed. */
const isSpent = (chance: Chance, { now, fight }: Moment): boolean =>
  now < chanceReturnsAt(chance) || (fight !== undefined && chance.fight === fight);

export const spentChance = (chances: readonly Chance[], by: number, moment: Moment): Chance | undefined =>
  chances.find((chance) => chance.by === by && isSpent(chance, moment));

/** Each character has one chance at each group, whatever came of it. */
export const bars = (spent: Chance, houseRules: HouseRules): boolean =>
  !(spent.succeeded && houseRules.has("retry-after-success"));

export const withChanceSpent = (
  chances: readonly Chance[],
  by: number,
  succeeded: boolean,
  moment: Moment,
): Chance[] => [
  ...chances.filter((chance) => chance.by !== by && isSpent(chance, moment)),
  { by, at: moment.now, fight: moment.fight, succeeded },
];
