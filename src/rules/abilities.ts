/** The modifier of an ability score in Castles & Crusades, which turning follows. */
export function crusadesModifier(score: number): number {
  if (score >= 16) return Math.floor((score - 12) / 2);
  if (score >= 13) return 1;
  if (score >= 9) return 0;
  if (score >= 6) return -1;
  return Math.floor(score / 2) - 4;
}

/** The modifier of an ability score in d20 3.5, which everything but turning follows. */
export const d20Modifier = (score: number): number => Math.floor((score - 10) / 2);
