export const CLASSES = ["cleric", "paladin", "druid", "other"] as const;
export type CharacterClass = (typeof CLASSES)[number];
