export const ALIGNMENTS = [
  "lawful-good",
  "neutral-good",
  "chaotic-good",
  "lawful-neutral",
  "neutral",
  "chaotic-neutral",
  "lawful-evil",
  "neutral-evil",
  "chaotic-evil",
] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const isGood = (alignment: Alignment | undefined): boolean => alignment?.endsWith("-good") ?? false;
export const isEvil = (alignment: Alignment | undefined): boolean => alignment?.endsWith("-evil") ?? false;

/** Where an alignment stands on one axis: 1 is lawful or good, −1 chaotic or evil. */
type Stance = -1 | 0 | 1;

const AXES = ["order", "morals"] as const;
type Stances = Readonly<Record<(typeof AXES)[number], Stance>>;

const stance = (high: boolean, low: boolean): Stance => (high ? 1 : low ? -1 : 0);

const stancesOf = (alignment: Alignment): Stances => ({
  order: stance(alignment.startsWith("lawful-"), alignment.startsWith("chaotic-")),
  morals: stance(isGood(alignment), isEvil(alignment)),
});

const alignmentAt = ({ order, morals }: Stances): Alignment =>
  ALIGNMENTS.find((alignment) => {
    const stances = stancesOf(alignment);
    return stances.order === order && stances.morals === morals;
  }) ?? "neutral";

/** Law opposes chaos, and good opposes evil. Neutral opposes nothing. */
export const opposedAxes = (one: Alignment, other: Alignment): (keyof Stances)[] =>
  AXES.filter((axis) => stancesOf(one)[axis] * stancesOf(other)[axis] < 0);

/** The alignment with each axis on which it opposes the other moved to neutral. */
export function reconciled(alignment: Alignment, other: Alignment): Alignment {
  const stances = { ...stancesOf(alignment) };
  for (const axis of opposedAxes(alignment, other)) stances[axis] = 0;
  return alignmentAt(stances);
}

/** The alignment brought within one step of the other. Where either axis would do, good and evil gives way. */
export function withinOneStep(alignment: Alignment, other: Alignment): Alignment {
  const own = stancesOf(reconciled(alignment, other));
  const { order, morals } = stancesOf(other);
  return alignmentAt(own.order === order ? own : { ...own, morals });
}
