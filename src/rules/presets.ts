/** Finds a game's listed undead by name. */

import { creatureKey, type Preset, spellingsOf } from "./creatures.ts";
import type { Game } from "./game.ts";
import { GAMES } from "./games.ts";
import { withoutGaps } from "./lists.ts";

const indexOf = ({ bestiary }: Game) =>
  new Map(
    bestiary.undead.flatMap((preset) => spellingsOf(preset).map((name) => [creatureKey(name), preset])),
  );

const INDEXES = new Map(GAMES.map((game) => [game, indexOf(game)]));

export const undeadNamed = (game: Game, name: string): Preset | undefined =>
  INDEXES.get(game)?.get(creatureKey(name));

/** The singular and the plural of a name that any game lists. If the games spell it differently, the name decides. */
export function nounFor(name: string): Preset | undefined {
  const nouns = withoutGaps(GAMES.map((game) => undeadNamed(game, name)));
  const typed = name.toLowerCase();
  return nouns.find(({ one, many }) => one === typed || many === typed) ?? nouns[0];
}
