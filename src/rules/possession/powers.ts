export interface Power {
  readonly name: string;
  readonly perDay: number;
}

export const AT_WILL = Number.POSITIVE_INFINITY;

const each = (perDay: number, ...names: string[]): Power[] => names.map((name) => ({ name, perDay }));

/** What a spirit can do in full possession, needing neither words nor gestures. */
export const POWERS: readonly Power[] = [
  ...each(AT_WILL, "prestidigitation", "mage hand", "ghost sound", "dancing lights", "message"),
  ...each(3, "cause fear", "charm person", "unseen servant", "major image"),
  ...each(1, "bull's strength", "bear's endurance", "cat's grace"),
];

/** How often each power was used on one calendar day. */
export interface PowerUses {
  readonly day: number;
  readonly counts: Readonly<Record<string, number>>;
}

const countsOn = (day: number, uses: PowerUses | undefined) => (uses?.day === day ? uses.counts : {});

/** Each power has its own uses, which come back with the next calendar day. */
export const usesLeft = ({ name, perDay }: Power, uses: PowerUses | undefined, day: number): number =>
  Math.max(0, perDay - (countsOn(day, uses)[name] ?? 0));

export function afterUsing({ name }: Power, uses: PowerUses | undefined, day: number): PowerUses {
  const counts = countsOn(day, uses);
  return { day, counts: { ...counts, [name]: (counts[name] ?? 0) + 1 } };
}
