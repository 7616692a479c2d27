import type { SeenEntry } from "../../src/engine/history/history.ts";
import { present } from "../../src/engine/outcome.ts";

/** What sets an entry apart from an ordinary one. */
export const marksOf = ({ undone, dice, overruled, secret, imported }: SeenEntry): string[] =>
  present([
    undone && "undone",
    dice.some(({ entered }) => entered) && "entered",
    overruled && "overruled",
    secret && "secret",
    imported && "imported",
  ]);
