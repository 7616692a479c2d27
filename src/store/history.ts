/** Reads the history. Every search uses one covering index, and rows are fetched last. */
import { and, asc, count, desc, gt, gte, inArray, lt, max, or, type SQL, sql } from "drizzle-orm";
import { memoize } from "../rules/memoize.ts";
import { D20_SEPARATOR, readD20s } from "./d20s.ts";
import type { Database } from "./database.ts";
import { distinctValues } from "./distinct-values.ts";
import { type Entry, type EntryRow, toEntry } from "./entries.ts";
import { is, isAmong } from "./placeholders.ts";
import { type Bound, type RawQuery, rawQuery, tableQuery } from "./raw-query.ts";
import { entries, isNotRoll, ROLL } from "./schema.ts";
import { bytesIn, firstSlice, SLICE_ROWS } from "./slices.ts";
import { contains } from "./traces.ts";

/** What may be read. Without `withSecrets`, secret and imported entries do not exist. */
export interface Readable {
  readonly campaign: number;
  readonly withSecrets: boolean;
}

export interface Filter {
  readonly user?: string;
  readonly character?: string;
  /** A whole command, or the first word of several. */
  readonly command?: string;
  /** Searches only this many of the user's latest entries, so that finding no match is quick too. */
  readonly amongLatest?: number;
}

/** The d20s that one user drew in a slice of the history, and their last entry in it. */
export interface DrawnD20s {
  readonly user: string;
  /** By the character for whom they were rolled, if any. */
  readonly faces: ReadonlyMap<number | undefined, readonly number[]>;
  readonly last: number;
}

const { placeholder } = sql;

const FILTERED = ["user", "character", "command"] as const;

/** Only a hand-made import has more character names in one channel, or more subcommands of one command. */
const MAX_CHARACTERS = 2000;
const MAX_SUBCOMMANDS = 100;
const D20_ROWS_PER_SLICE = 2000;
const TIMES_PER_SLICE = 20_000;
/** An entry up to this size is searched as it is measured. A larger one waits for its turn in a slice. */
const QUICK_SEARCH_BYTES = 4096;

export interface Slice<T = Entry> {
  readonly entries: T[];
  /** Where the next slice starts. */
  readonly cursor: number;
  readonly isLast: boolean;
}

/** A range of real time, in milliseconds. It includes `start`, and not `end`. */
export interface Period {
  readonly start: number;
  readonly end: number;
}

/** How many entries were read, the last of them, and the number and size of each one that is wanted. */
type SizeQuery = RawQuery<[number, number | null, string]>;

type Direction = "older" | "newer";

export function historyQueries(db: Database) {
  const isReadableIn = (channels: SQL) =>
    and(
      is(entries.campaign, "campaign"),
      channels,
      sql`(${placeholder("withSecrets")} or not (${entries.secret} or ${entries.imported}))`,
    );
  const inChannel = isReadableIn(is(entries.channel, "channel"));
  const isAfterCursor = gt(entries.seq, placeholder("cursor"));
  const search = (where: SQL | undefined, order: typeof asc) =>
    db
      .select({ seq: entries.seq })
      .from(entries)
      .where(where)
      .orderBy(order(entries.seq))
      .limit(placeholder("limit"));
  const size = bytesIn(entries.dice, entries.gmCopy, entries.playersCopy);
  const next = () => search(and(isReadableIn(isAmong(entries.channel, "channels")), isAfterCursor), asc);
  /** The sizes come as one JSON list, because the driver takes longer to return a row than SQLite takes to read it. */
  const sizesWhere = (isWanted: SQL | undefined): SizeQuery =>
    rawQuery(db, () =>
      db
        .select({
          read: count(),
          last: max(entries.seq),
          sizes: sql`json_group_array(json_array(${entries.seq}, ${size}) order by ${entries.seq}) filter (where ${isWanted})`,
        })
        .from(entries)
        .where(inArray(entries.seq, next())),
    );
  const sizes = sizesWhere(sql`true`);
  const hasListedSeq = isAmong(entries.seq, "seqs");
  const rowsBySeq = tableQuery(db, entries, () =>
    db.select().from(entries).where(hasListedSeq).orderBy(entries.seq),
  );
  const { user, character, gmCopy, playersCopy } = entries;
  const holdsUser = or(
    is(user, "user"),
    ...[character, gmCopy, playersCopy].map((text) => contains(text, placeholder("user"))),
  );
  const sizesMentioning = sizesWhere(or(gt(size, QUICK_SEARCH_BYTES), holdsUser));
  const rowsMentioning = tableQuery(db, entries, () =>
    db.select().from(entries).where(and(hasListedSeq, holdsUser)),
  );
  const times = db
    .select({ seq: entries.seq, at: entries.at })
    .from(entries)
    .where(and(is(entries.campaign, "campaign"), is(entries.channel, "channel"), isAfterCursor))
    .orderBy(entries.seq)
    .limit(TIMES_PER_SLICE)
    .as("times");
  const inPeriod = and(gte(times.at, placeholder("start")), lt(times.at, placeholder("end")));
  const bounds = rawQuery<[number | null, number | null, number | null]>(db, () =>
    db
      .select({
        first: sql`min(${times.seq}) filter (where ${inPeriod})`,
        last: sql`max(${times.seq}) filter (where ${inPeriod})`,
        cursor: max(times.seq),
      })
      .from(times),
  );

  const channels = distinctValues(db, entries.channel, is(entries.campaign, "campaign"));
  const characters = distinctValues(db, entries.character, inChannel, MAX_CHARACTERS);
  // The subcommands of "combat" sort between it and "combat!", because only a space sorts before "!".
  const subcommands = distinctValues(
    db,
    entries.command,
    and(inChannel, isNotRoll, lt(entries.command, sql`${placeholder("from")} || '!'`)),
    MAX_SUBCOMMANDS,
  );

  function isAmongLatest(latest: number): SQL {
    const ofUser = and(is(entries.user, "user"), inChannel);
    const tooOld = db
      .select({ seq: entries.seq })
      .from(entries)
      .where(ofUser)
      .orderBy(desc(entries.seq))
      .limit(1)
      .offset(latest);
    return gt(entries.seq, sql`ifnull(${tooOld}, 0)`);
  }

  const searches = new Map<string, RawQuery<[number]>>();
  /** A statement for each set of filters, so that SQLite can choose the index that suits it. */
  function searchFor(filter: Filter, direction: Direction) {
    const used = FILTERED.filter((name) => filter[name] !== undefined);
    const byCommand = filter.command !== undefined && filter.command !== ROLL;
    const key = [direction, byCommand, filter.amongLatest, ...used].join();
    const build = () => {
      const where = and(
        // A unary "+" stops SQLite from choosing that column's index, which it would scan again for each subcommand.
        ...used.map((name) =>
          byCommand && name !== "command" ? sql`+${is(entries[name], name)}` : is(entries[name], name),
        ),
        byCommand ? isNotRoll : undefined,
        direction === "older" ? lt(entries.seq, placeholder("cursor")) : isAfterCursor,
        filter.amongLatest ? isAmongLatest(filter.amongLatest) : undefined,
        inChannel,
      );
      return search(where, direction === "older" ? desc : asc);
    };
    return memoize(searches, key, () => rawQuery(db, build));
  }

  // `revealed` is not in the index. It is tested last, so that only a secret entry's row has to be read.
  const withD20s = and(
    is(entries.campaign, "campaign"),
    is(entries.channel, "channel"),
    isAfterCursor,
    sql`${entries.d20s} <> ''`,
    sql`(${placeholder("withSecrets")} or not (${entries.secret} or ${entries.imported}) or ${entries.revealed})`,
  );
  const d20Sizes = db
    .select({ bytes: bytesIn(entries.d20s) })
    .from(entries)
    .where(withD20s)
    .orderBy(entries.seq)
    .limit(D20_ROWS_PER_SLICE)
    .prepare();
  const stretch = db
    .select({ seq: entries.seq, user: entries.user, d20s: entries.d20s })
    .from(entries)
    .where(withD20s)
    .orderBy(entries.seq)
    .limit(placeholder("limit"))
    .as("stretch");
  const d20sByUser = db
    .select({
      user: stretch.user,
      d20s: sql<string>`group_concat(${stretch.d20s}, ${D20_SEPARATOR})`,
      last: sql<number>`max(${stretch.seq})`,
    })
    .from(stretch)
    .groupBy(sql`${stretch.user}`)
    .prepare();

  const paramsOf = ({ campaign, withSecrets }: Readable) => ({ campaign, withSecrets: Number(withSecrets) });

  function nextSlice(query: SizeQuery, given: Bound, among: readonly string[], cursor: number) {
    const [read = 0, last, listed = "[]"] =
      query.get({ ...given, channels: JSON.stringify(among), cursor, limit: SLICE_ROWS }) ?? [];
    const wanted: [number, number][] = JSON.parse(listed);
    const seqs = firstSlice(wanted.map(([seq, bytes]) => ({ seq, bytes }))).map(({ seq }) => seq);
    const isWhole = seqs.length === wanted.length;
    return {
      seqs: JSON.stringify(seqs),
      cursor: (isWhole ? last : seqs.at(-1)) ?? cursor,
      isLast: isWhole && read < SLICE_ROWS,
    };
  }

  return {
    /** The entries next to `cursor` in one direction, the nearest first. */
    adjacent(
      readable: Readable,
      channel: string,
      filter: Filter,
      direction: Direction,
      cursor: number,
      limit: number,
    ): Entry[] {
      const given = { channel, cursor, limit, ...paramsOf(readable) };
      const commands = [filter.command, ...(filter.command ? subcommands(given, filter.command) : [])];
      const nearer = (a: number, b: number) => Math.abs(cursor - a) - Math.abs(cursor - b);
      const seqs = commands
        .map((command) => ({
          user: filter.user,
          character: filter.character,
          command,
          amongLatest: filter.amongLatest,
        }))
        .flatMap((exact) => searchFor(exact, direction).all(Object.assign(exact, given)))
        .map(([seq]) => seq)
        .sort(nearer)
        .slice(0, limit);
      return rowsBySeq({ seqs: JSON.stringify(seqs) })
        .map(toEntry)
        .sort((a, b) => nearer(a.seq, b.seq));
    },

    /** Returns one slice of the entries that follow `cursor`, oldest first. */
    slice(readable: Readable, among: readonly string[], cursor: number): Slice {
      const { seqs, ...end } = nextSlice(sizes, paramsOf(readable), among, cursor);
      return { ...end, entries: rowsBySeq({ seqs }).map(toEntry) };
    },

    /** Searches one slice of a campaign for the entries that hold a user's id. */
    sliceMentioning(user: string, campaign: number, cursor: number): Slice<EntryRow> {
      const given = { ...paramsOf({ campaign, withSecrets: true }), user };
      const { seqs, ...end } = nextSlice(sizesMentioning, given, channels({ campaign }), cursor);
      return { ...end, entries: rowsMentioning({ seqs, user }) };
    },

    /** Searches one slice of a channel's index for its first and last entries in a period. At the end there is no cursor. */
    boundsIn(campaign: number, channel: string, { start, end }: Period, after: number) {
      const [first, last, cursor] = bounds.get({ campaign, channel, start, end, cursor: after }) ?? [];
      return { first, last, cursor };
    },

    /** Every channel in which a campaign has an entry. */
    channels: (campaign: number): string[] => channels({ campaign }),

    characters: (readable: Readable, channel: string): string[] =>
      characters({ ...paramsOf(readable), channel }),

    /** Returns the d20s in one slice of a channel. It is empty only at the end. */
    d20s(readable: Readable, channel: string, cursor: number): DrawnD20s[] {
      const given = { ...paramsOf(readable), channel, cursor };
      return d20sByUser
        .all({ ...given, limit: firstSlice(d20Sizes.all(given)).length })
        .map(({ user, d20s, last }) => ({ user, faces: readD20s(d20s), last }));
    },
  };
}
