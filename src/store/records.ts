import { and, count, desc, gt, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { is, placeholders } from "./placeholders.ts";
import { type RecordRow, records } from "./schema.ts";

export type RecordData = Pick<RecordRow, "id" | "revision" | "data">;

export function recordQueries(db: Database) {
  const byId = and(is(records.campaign, "campaign"), is(records.id, "id"));
  const ofKind = (...more: SQL[]) => and(is(records.campaign, "campaign"), is(records.kind, "kind"), ...more);
  const select = (...more: SQL[]) =>
    db
      .select({ id: records.id, revision: records.revision, data: records.data })
      .from(records)
      .where(ofKind(...more));
  // Sorting on an expression keeps SQLite from walking every record of the campaign in id order.
  const age = sql`+${records.id}`;

  const get = db.select().from(records).where(byId).prepare();
  const all = select().orderBy(age).prepare();
  const shelved = select(is(records.shelf, "shelf")).orderBy(records.id).prepare();
  const latest = select(is(records.shelf, "shelf"))
    .orderBy(desc(records.id))
    .limit(sql.placeholder("limit"))
    .prepare();
  const named = select(is(records.name, "name")).orderBy(records.id).prepare();
  const position = sql`instr(${records.name}, ${sql.placeholder("fragment")})`;
  const search = select(position).orderBy(position, desc(records.id)).prepare();
  const total = db.select({ total: count() }).from(records).where(ofKind()).prepare();
  const remove = db.delete(records).where(byId).prepare();
  const put = db
    .insert(records)
    .values(placeholders("campaign", "id", "revision", "kind", "name", "shelf", "data"))
    .onConflictDoUpdate({
      target: [records.campaign, records.id],
      set: {
        revision: sql`excluded.revision`,
        name: sql`excluded.name`,
        shelf: sql`excluded.shelf`,
        data: sql`excluded.data`,
      },
    })
    .prepare();

  return {
    get: (campaign: number, id: number): RecordRow | undefined => get.get({ campaign, id }),
    all: (campaign: number, kind: string): RecordData[] => all.all({ campaign, kind }),
    shelved: (campaign: number, kind: string, shelf: string): RecordData[] =>
      shelved.all({ campaign, kind, shelf }),
    latest: (campaign: number, kind: string, shelf: string, limit: number): RecordData[] =>
      latest.all({ campaign, kind, shelf, limit }),
    named: (campaign: number, kind: string, name: string): RecordData[] =>
      named.all({ campaign, kind, name }),
    search: (campaign: number, kind: string, fragment: string): RecordData[] =>
      search.all({ campaign, kind, fragment }),
    /** Those of every kind that follow an id. */
    after: (campaign: number, id: number, limit: number): RecordRow[] =>
      db
        .select()
        .from(records)
        .where(and(is(records.campaign, "campaign"), gt(records.id, id)))
        .orderBy(records.id)
        .limit(limit)
        .all({ campaign }),
    count: (campaign: number, kind: string): number => total.get({ campaign, kind })?.total ?? 0,
    put: (row: RecordRow): void => void put.run(row),
    remove: (campaign: number, id: number): void => void remove.run({ campaign, id }),
  };
}
