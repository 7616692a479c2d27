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
