import { and, eq } from "drizzle-orm";
import { hashOfKey } from "../dice/source.ts";
import type { Database } from "./database.ts";
import { is } from "./placeholders.ts";
import { diceKeys } from "./schema.ts";

export type DiceKey = typeof diceKeys.$inferSelect;

export function diceKeyQueries(db: Database) {
  const byId = db.select().from(diceKeys).where(is(diceKeys.id, "id")).prepare();

  return {
    get: (id: number): DiceKey | undefined => byId.get({ id }),

    /** Retires the campaign's live key, which anyone may then be shown. Call it inside a transaction. */
    replace(campaign: number, key: Buffer): void {
      db.update(diceKeys)
        .set({ live: false })
        .where(and(eq(diceKeys.campaign, campaign), eq(diceKeys.live, true)))
        .run();
      db.insert(diceKeys)
        .values({ campaign, key, hash: hashOfKey(key), live: true })
        .run();
    },
  };
}
