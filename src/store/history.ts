/** Reading the history. Every search runs along one index alone, and rows are fetched last. */
import { and, asc, type Column, desc, gt, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { type Entry, facesOf, toEntry } from "./entries.ts";
import { is, isAmong } from "./placeholders.ts";
import { entries, isNotRoll, ROLL } from "./schema.ts";

/** What may be read. Without `withSecrets`, secret and imported entries do not exist. */
export interface Reach {
  readonly campaign: number;
  readonly withSecrets: boolean;
}

export interface Filter {
  readonly user?: string;
  readonly character?: string;
  /** A whole command, or the first word of several. */
  readonly command?: string;
}

/** The d20s that one user drew in a stretch of the history, and their last entry in it. */
export interface Throws {
  readonly user: string;
  readonly faces: readonly number[];
  readonly last: number;
}

const { placeholder } = sql;

const FILTERED = ["user", "character", "command"] as const;

type Direction = "older" | "newer";

export function historyQueries(db: Database) {
  const within = (channels: SQL) =>
    and(
      is(entries.campaign, "campaign"),
      channels,
      sql`(${placeholder("withSecrets")} or not (${entries.secret} or ${entries.imported}))`,
    );
  const inChannel = within(is(entries.channel, "channel"));
  const after = gt(entries.seq, placeholder("cursor"));
  const search = (where: SQL | undefined, order: typeof asc) =>
    db
      .select({ seq: entries.seq })
      .from(entries)
      .where(where)
      .orderBy(order(entries.seq))
      .limit(placeholder("limit"));
  const rowsOf = (where: SQL) => db.select().from(entries).where(where).orderBy(entries.seq).prepare();
  const slice = rowsOf(
    inArray(entries.seq, search(and(within(isAmong(entries.channel, "channels")), after), asc)),
  );
  const picked = rowsOf(isAmong(entries.seq, "seqs"));

  /** The values of a column that follow `from`: one step of an index for each, where "distinct" takes one for each entry. */
  function valuesOf(column: Column, where: SQL | undefined) {
    const next = sql`select min(${column}) from ${entries} where ${where} and ${column} > value`;
    const query = db
      .select({ value: sql<string>`value` })
      .from(
        sql`(with recursive found(value) as (select ${placeholder("from")} union all select (${next}) from found where value is not null)
          select value from found where value > ${placeholder("from")})`,
      )
      .prepare();
    return (given: object, from = "") => query.all({ ...given, from }).map(({ value }) => value);
  }
  const channels = valuesOf(entries.channel, is(entries.campaign, "campaign"));
  const characters = valuesOf(entries.character, inChannel);
  // Only a space sorts before "!".
  const subcommands = valuesOf(
    entries.command,
    and(inChannel, isNotRoll, lt(entries.command, sql`${placeholder("from")} || '!'`)),
  );

  const searches = new Map<string, ReturnType<ReturnType<typeof search>["prepare"]>>();
  /** A statement for each set of filters, so that SQLite can choose the index that suits it. */
  function searchFor(filter: Filter, direction: Direction) {
    const used = FILTERED.filter((name) => filter[name] !== undefined);
    const byCommand = filter.command !== undefined && filter.command !== ROLL;
    const key = [direction, byCommand, ...used].join();
    const prepare = () => {
      const where = and(
        // A "+" keeps SQLite on the index by command, so that a command's subcommands read no entry twice.
        ...used.map((name) =>
          byCommand && name !== "command" ? sql`+${is(entries[name], name)}` : is(entries[name], name),
        ),
        byCommand ? isNotRoll : undefined,
        direction === "older" ? lt(entries.seq, placeholder("cursor")) : after,
        inChannel,
      );
      return search(where, direction === "older" ? desc : asc).prepare();
    };
    const prepared = searches.get(key) ?? prepare();
    searches.set(key, prepared);
    return prepared;
  }

  const stretch = db
    .select({ seq: entries.seq, user: entries.user, d20s: entries.d20s })
    .from(entries)
    .where(and(inChannel, after, sql`${entries.d20s} <> ''`))
    .orderBy(entries.seq)
    .limit(placeholder("limit"))
    .as("stretch");
  const throws = db
    .select({
      user: stretch.user,
      d20s: sql<string>`group_concat(${stretch.d20s}, '')`,
      last: sql<number>`max(${stretch.seq})`,
    })
    .from(stretch)
    .groupBy(sql`${stretch.user}`)
    .prepare();

  const bound = ({ campaign, withSecrets }: Reach) => ({ campaign, withSecrets: Number(withSecrets) });

  return {
    /** The entries next to `cursor` in one direction, the nearest first. */
    beside(
      reach: Reach,
      channel: string,
      filter: Filter,
      direction: Direction,
      cursor: number,
      limit: number,
    ): Entry[] {
      const given = { ...bound(reach), channel, cursor, limit };
      const commands = [filter.command, ...(filter.command ? subcommands(given, filter.command) : [])];
      const nearer = (a: number, b: number) => Math.abs(cursor - a) - Math.abs(cursor - b);
      const seqs = commands
        .map((command) => ({ ...filter, command }))
        .flatMap((exact) => searchFor(exact, direction).all({ ...given, ...exact }))
        .map(({ seq }) => seq)
        .sort(nearer)
        .slice(0, limit);
      return picked
        .all({ seqs: JSON.stringify(seqs) })
        .map(toEntry)
        .sort((a, b) => nearer(a.seq, b.seq));
    },

    /** The entries of several channels that follow `cursor`, oldest first. */
    slice: (reach: Reach, channels: readonly string[], cursor: number, limit: number): Entry[] =>
      slice.all({ ...bound(reach), channels: JSON.stringify(channels), cursor, limit }).map(toEntry),

    /** Every channel in which a campaign has an entry. */
    channels: (campaign: number): string[] => channels({ campaign }),

    characters: (reach: Reach, channel: string): string[] => characters({ ...bound(reach), channel }),

    throws: (reach: Reach, channel: string, cursor: number, limit: number): Throws[] =>
      throws
        .all({ ...bound(reach), channel, cursor, limit })
        .map(({ user, d20s, last }) => ({ user, faces: facesOf(d20s), last })),
  };
}
