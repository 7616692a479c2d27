/** The state of one group's creatures: how many stand, and which of them are fleeing or cowering. */
import { headcount } from "../headcount.ts";
import { ROUND } from "../time.ts";

/** Creatures turned in round R are free in round R + 10. */
const TURNED_ROUNDS = 10;

/** Attacks on a cowering creature have this bonus. */
export const COWERING_BONUS = 2;

/** A cowering creature is freed if the one who turned it comes this near, in feet, or attacks it. */
export const BREAKING_DISTANCE = 10;

/** Creatures that one attempt turned or rebuked. */
export interface Hold {
  /** The id of the character who did it. */
  readonly by: number;
  readonly count: number;
  readonly until: number;
  readonly rebuked: boolean;
}

export interface Ranks {
  /** Those not destroyed, whatever they are doing. */
  readonly count: number;
  readonly cornered: boolean;
  /** Oldest first. Some may have run out. */
  readonly holds: readonly Hold[];
}

export const holdsAt = ({ holds }: Ranks, now: number): Hold[] => holds.filter(({ until }) => until > now);

export const activeAt = (ranks: Ranks, now: number): number => ranks.count - headcount(holdsAt(ranks, now));

/** Rebuked creatures cower, and so do turned ones that cannot flee. */
export const cowers = (ranks: Ranks, hold: Pick<Hold, "rebuked">): boolean => hold.rebuked || ranks.cornered;

/** Frees up to `count` creatures from the holds that match, the oldest first. */
export function freeFrom(holds: readonly Hold[], count: number, matches = (_hold: Hold) => true): Hold[] {
  let left = count;
  return holds.flatMap((hold) => {
    const freed = matches(hold) ? Math.min(left, hold.count) : 0;
    left -= freed;
    return freed === hold.count ? [] : [{ ...hold, count: hold.count - freed }];
  });
}

/** Sets how many stand. Any loss falls on the active first, then on those nearest to being free. */
export function withCount<R extends Ranks>(ranks: R, count: number, now: number): R {
  const holds = holdsAt(ranks, now);
  return { ...ranks, count, holds: freeFrom(holds, Math.max(0, headcount(holds) - count)) };
}

/** Turns or rebukes some of them, the active first, for ten rounds from now. */
export function withHold<R extends Ranks>(ranks: R, hold: Omit<Hold, "until">, now: number): R {
  const { holds } = withCount(ranks, ranks.count - hold.count, now);
  return { ...ranks, holds: [...holds, { ...hold, until: now + TURNED_ROUNDS * ROUND }] };
}
