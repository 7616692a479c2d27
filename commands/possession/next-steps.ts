import { button, type Call } from "../../src/engine/calls.ts";
import type { Context } from "../../src/engine/context.ts";
import { knownVictims } from "../../src/records/possession.ts";
import type { SavedPossession } from "./hosts.ts";

/** What the GM is likely to do next with a possession. */
export const nextSteps = (possession: SavedPossession): Call[] => [
  possession.hold === "full"
    ? button("Use a power", "possession power", { victim: possession })
    : button("Urge", "possession urge", { victim: possession }, { seen: possession }),
  button("Details", "possession show", { victim: possession }),
];

/** For a victim who has been freed in private, if the players still believe them possessed. */
export const tellButtons = (ctx: Context, freed: string): Call[] =>
  ctx.records
    .named(knownVictims, freed)
    .map((victim) => button("Tell the players they are free", "possession tell", { victim }));
