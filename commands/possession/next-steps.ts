import { button, type Call } from "../../src/engine/calls.ts";
import type { SavedPossession } from "./hosts.ts";

/** What the GM is likely to do next with a possession. */
export const nextSteps = (possession: SavedPossession): Call[] => [
  possession.hold === "full"
    ? button("Use a power", "possession power", { victim: possession })
    : button("Urge", "possession urge", { victim: possession }, { seen: possession }),
  button("Details", "possession show", { victim: possession }),
];
