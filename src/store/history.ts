/** Reading the history. Every search runs along one index alone, and rows are fetched last. */
import { and, asc, desc, gt, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { type Entry, facesOf, toEntry } from "./entries.ts";
import { is } from "./placeholders.ts";
import { entries } from "./schema.ts";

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
  const rowsOf = (where: SQL | undefined, order: typeof asc) =>
    db
      .select()
      .from(entries)
      .where(inArray(entries.seq, search(where, order)))
      .orderBy(order(entries.seq));

  const listedChannels = sql`${entries.channel} in (select value from json_each(${placeholder("channels")}))`;
  const slice = rowsOf(and(within(listedChannels), after), asc).prepare();
  const nextChannel = db
    .select({ channel: entries.channel })
    .from(entries)
    .where(and(is(entries.campaign, "campaign"), gt(entries.channel, placeholder("channel"))))
    .orderBy(entries.channel)
    .limit(1)
    .prepare();
  // One step of the index for each name, where "distinct" would take one for each entry.
  const nextName = sql`select min(${entries.character}) from ${entries} where ${inChannel} and ${entries.character} > name`;
  const characters = db
    .select({ name: sql<string>`name` })
    .from(
      sql`(with recursive names(name) as (select '' union all select (${nextName}) from names where name is not null)
        select name from names where name <> '')`,
    )
    .prepare();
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
      direction: "older" | "newer",
      cursor: number,
      limit: number,
    ): Entry[] {
      // Built for each call, since a search that reads a whole channel pays for every idle condition.
      const where = and(
        filter.user === undefined ? undefined : is(entries.user, "user"),
        filter.character === undefined ? undefined : is(entries.character, "character"),
        // Only a space sorts before "!", so this is the command itself or one of its subcommands.
        filter.command === undefined
          ? undefined
          : sql`${entries.command} between ${filter.command} and ${`${filter.command}!`}`,
        direction === "older" ? lt(entries.seq, placeholder("cursor")) : after,
        inChannel,
      );
      return rowsOf(where, direction === "older" ? desc : asc)
        .all({ ...bound(reach), ...filter, channel, cursor, limit })
        .map(toEntry);
    },

    /** The entries of several channels that follow `cursor`, oldest first. */
    slice: (reach: Reach, channels: readonly string[], cursor: number, limit: number): Entry[] =>
      slice.all({ ...bound(reach), channels: JSON.stringify(channels), cursor, limit }).map(toEntry),

    /** Every channel in which a campaign has an entry, at one step of the index for each. */
    channels(campaign: number): string[] {
      const found: string[] = [];
      for (
        let row = nextChannel.get({ campaign, channel: "" });
        row;
        row = nextChannel.get({ campaign, ...row })
      ) {
        found.push(row.channel);
      }
      return found;
    },

    characters: (reach: Reach, channel: string): string[] =>
      characters.all({ ...bound(reach), channel }).map(({ name }) => name),

    throws: (reach: Reach, channel: string, cursor: number, limit: number): Throws[] =>
      throws
        .all({ ...bound(reach), channel, cursor, limit })
        .map(({ user, d20s, last }) => ({ user, faces: facesOf(d20s), last })),
  };
}
