import type { CampaignRecords, IndexedField, Sliceable } from "../records/campaign-records.ts";
import { MAX_EXCESS_BYTES_OF_KIND, type RecordKind, type Saved, USUAL_BYTES } from "../records/kind.ts";
import { preparedIn } from "../records/preparation.ts";
import type { Viewer } from "../records/view.ts";
import { nameKey } from "../rules/names.ts";
import { columnsOf } from "../store/record-columns.ts";
import type { RecordData } from "../store/records.ts";
import type { RecordSnapshot } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import { resembles } from "../text/names.ts";
import { formatNumber } from "../text/words.ts";
import { refuse } from "./refusal.ts";

const SPARE_ROWS = 8;

const refuseFull = (cap: number, plural: string): never =>
  refuse(`A campaign can hold at most ${formatNumber(cap)} ${plural}, and this one is full.`);

/** When the action happens, in milliseconds since 1970, and whether a GM takes it. */
interface Author {
  readonly at: number;
  readonly isGm: boolean;
}

/** One campaign's records during one action. It keeps a snapshot of each record that changes, for undo. */
export class Records implements CampaignRecords {
  readonly #store: Store;
  readonly #campaign: number;
  readonly #before = new Map<number, RecordSnapshot>();
  /** The rows of each list that has been read. Rules and cards ask for the same few many times. */
  readonly #lists = new Map<string, { readonly writes: number; readonly rows: RecordData[] }>();
  readonly #parsed = new Map<number, { readonly row: RecordData; readonly record: unknown }>();
  readonly #author: Author;
  /** The ids of the GM's prepared records that this action has written, or read by id. */
  readonly preparedIds = new Set<number>();

  constructor(store: Store, campaign: number, author: Author) {
    this.#author = author;
    this.#store = store;
    this.#campaign = campaign;
  }

  /** How each record that this action touched stood before it. */
  get snapshots(): RecordSnapshot[] {
    return [...this.#before.values()];
  }

  get<T>(kind: RecordKind<T>, id: number | undefined): Saved<T> | undefined {
    const row = id === undefined ? undefined : this.#store.records.get(this.#campaign, id);
    return row?.kind === kind.name ? this.#tracked(this.#parse<T>(row)) : undefined;
  }

  all<T>(kind: RecordKind<T>): Saved<T>[] {
    return this.#list(kind, "", () => this.#store.records.all(this.#campaign, kind.name));
  }

  lazyList<T>(kind: RecordKind<T>): Sliceable<Saved<T>> {
    return {
      length: this.#store.records.count(this.#campaign, kind.name),
      slice: (start, end) =>
        this.#parseAll<T>(this.#store.records.slice(this.#campaign, kind.name, start, end - start)),
    };
  }

  one<T>(kind: RecordKind<T>): Saved<T> | undefined {
    return this.all(kind)[0];
  }

  shelved<T>(kind: RecordKind<T>, shelf: string): Saved<T>[] {
    return this.#list(kind, ` on ${shelf}`, () =>
      this.#store.records.shelved(this.#campaign, kind.name, shelf),
    );
  }

  countShelved<T>(kind: RecordKind<T>, shelf: string): number {
    return this.#store.records.countShelved(this.#campaign, kind.name, shelf);
  }

  countKnown<T>(kind: RecordKind<T>, { view, channel, parent = channel }: Viewer, shelf?: string): number {
    if (view === "players")
      return this.#store.records.countShown(this.#campaign, kind.name, shelf, channel, parent);
    return shelf === undefined ? this.lazyList(kind).length : this.countShelved(kind, shelf);
  }

  latest<T>(kind: RecordKind<T>, shelf: string, limit: number): Saved<T>[] {
    return this.#parseAll<T>(this.#store.records.latest(this.#campaign, kind.name, shelf, limit));
  }

  onAnyShelf<T>(kind: RecordKind<T>): Saved<T>[] {
    return this.#list(kind, " shelved", () => this.#store.records.onAnyShelf(this.#campaign, kind.name));
  }

  having<T>(kind: RecordKind<T>, field: keyof T & IndexedField, value: string | number): Saved<T>[] {
    return this.#parseAll<T>(this.#store.records.having(this.#campaign, kind.name, field, value));
  }

  textsIn<T>(kind: RecordKind<T>, field: keyof T & IndexedField): string[] {
    return this.#store.records.textsIn(this.#campaign, kind.name, field);
  }

  named<T>(kind: RecordKind<T>, ...names: string[]): Saved<T>[] {
    const keys = names.map(nameKey);
    return this.#list(kind, ` named ${JSON.stringify(keys)}`, () =>
      this.#store.records.named(this.#campaign, kind.name, keys),
    );
  }

  resembling<T>(kind: RecordKind<T>, typed: string): Saved<T>[] {
    const wanted = nameKey(typed);
    const names = this.#store.records
      .names(this.#campaign, kind.name)
      .filter((name) => resembles(name, wanted));
    return this.#parseAll<T>(this.#store.records.named(this.#campaign, kind.name, names));
  }

  search<T>(
    kinds: RecordKind<T> | readonly RecordKind<T>[],
    fragment: string,
    limit: number,
    wanted?: (record: Saved<T>) => boolean,
  ): Saved<T>[] {
    const names = [kinds].flat().map(({ name }) => name);
    const found: Saved<T>[] = [];
    // Each batch scans the names again, which costs more than a few spare rows do.
    for (let offset = 0, size = wanted ? limit + SPARE_ROWS : limit; ; offset += size, size *= 4) {
      const rows = this.#store.records.search(this.#campaign, names, nameKey(fragment), offset, size);
      for (const row of rows) {
        const record = this.#parse<T>(row);
        if ((wanted?.(record) ?? true) && found.push(record) === limit) return found;
      }
      if (rows.length < size) return found;
    }
  }

  add<T>(kind: RecordKind<T>, record: NoInfer<T>): Saved<T> {
    if (this.#store.records.count(this.#campaign, kind.name) >= kind.cap) refuseFull(kind.cap, kind.plural);
    const id = this.#nextSerial();
    this.#before.set(id, { id });
    return this.#write(
      kind,
      kind.preparable && this.#author.isGm ? { prepared: [], ...record } : record,
      id,
      id,
    );
  }

  update<T>(kind: RecordKind<T>, record: Saved<NoInfer<T>>): Saved<T> {
    this.#remember(record.id);
    return this.#write(kind, record, record.id, this.#nextSerial());
  }

  set<T>(kind: RecordKind<T>, record: NoInfer<T>): Saved<T> {
    const old = this.one(kind);
    return old
      ? this.update(kind, { ...record, id: old.id, revision: old.revision })
      : this.add(kind, record);
  }

  remove({ id }: { readonly id: number }): void {
    this.#remember(id);
    this.#nextSerial();
    this.#store.records.remove(this.#campaign, id);
  }

  #list<T>({ name }: RecordKind<T>, which: string, read: () => RecordData[]): Saved<T>[] {
    const writes = this.#store.records.writes(name);
    let list = this.#lists.get(name + which);
    if (list?.writes !== writes) {
      list = { writes, rows: read() };
      this.#lists.set(name + which, list);
    }
    return this.#parseAll<T>(list.rows);
  }

  /** Parses a row only if it has changed since this action last read it. */
  #parse<T>(row: RecordData): Saved<T> {
    const { id, revision, data } = row;
    const known = this.#parsed.get(id);
    // An id never changes its kind.
    if (known?.row.revision === revision && known.row.data === data) return known.record as Saved<T>;
    const record: Saved<T> = Object.assign(JSON.parse(data), { id, revision });
    this.#parsed.set(id, { row, record });
    return record;
  }

  #parseAll<T>(rows: readonly RecordData[]): Saved<T>[] {
    return rows.map((row) => this.#parse<T>(row));
  }

  #nextSerial(): number {
    return this.#store.campaigns.nextSerial(this.#campaign, this.#author.at);
  }

  #tracked<T>(record: Saved<T>): Saved<T> {
    if (preparedIn(record)) this.preparedIds.add(record.id);
    return record;
  }

  #remember(id: number): void {
    if (!this.#before.has(id)) this.#before.set(id, { id, row: this.#store.records.get(this.#campaign, id) });
  }

  #write<T>(kind: RecordKind<T>, record: T, id: number, revision: number): Saved<T> {
    const columns = columnsOf(kind, record);
    this.#store.records.put({ campaign: this.#campaign, id, revision, ...columns });
    const bytes = Buffer.byteLength(columns.data);
    const hasGrown = bytes > Math.max(USUAL_BYTES, Buffer.byteLength(this.#before.get(id)?.row?.data ?? ""));
    if (
      hasGrown &&
      this.#store.records.bytesBeyond(this.#campaign, kind.name, USUAL_BYTES) > MAX_EXCESS_BYTES_OF_KIND
    ) {
      refuse(
        `This campaign’s ${kind.plural} hold as much as Sexton can keep.`,
        "Remove some that are no longer needed.",
      );
    }
    const oldShelf = this.#before.get(id)?.row?.shelf ?? "";
    for (const { shelves, cap, plural } of kind.shelfCaps ?? []) {
      if (!shelves.includes(columns.shelf) || shelves.includes(oldShelf)) continue;
      const count = shelves.reduce((total, shelf) => total + this.countShelved(kind, shelf), 0);
      if (count > cap) refuseFull(cap, plural);
    }
    return this.#tracked<T>({ ...record, id, revision });
  }
}
