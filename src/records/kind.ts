import * as z from "zod";
import { NAME_LENGTH, type Range } from "../rules/limits.ts";

/** How many records some shelves may hold together, and what people call those records. */
export interface ShelfCap {
  readonly shelves: readonly string[];
  readonly cap: number;
  readonly plural: string;
}

/**
 * One kind of thing that a campaign remembers. Declaring it here is all that storage, undo, the
 * cap and campaign exports need.
 */
export interface RecordKind<T> {
  /** Stored with each record, so it never changes. */
  readonly name: string;
  /** What people call several of them. */
  readonly plural: string;
  /** How many one campaign may hold. */
  readonly cap: number;
  /** The stored shape. An import is checked against it. */
  readonly schema: z.ZodType<T>;
  /** Whether one that a GM adds is hidden from players until they meet it. Its schema needs `preparedField`. */
  readonly preparable?: boolean;
  /** The name by which `Records.named` finds one. */
  nameOf?(record: T): string;
  /** The shelf on which `Records.shelved` finds one, without reading those on other shelves. */
  shelfOf?(record: T): string;
  /** Limits on the shelves that actions read whole. Play and imports are both held to them. */
  readonly shelfCaps?: readonly ShelfCap[];
  /** The record without which this one makes no sense, and which play never removes before it. */
  belongsTo?(record: T): { readonly kind: RecordKind<object>; readonly id: number } | undefined;
  /**
   * Called when a user is forgotten. A kind that stores a user's id returns the record with that id and
   * their own words removed, or `undefined` to delete the record.
   */
  withoutUser?(user: string, record: T): T | undefined;
}

/** A record as it is read back, which all its readers share. Its id is never reused, and its revision rises with every change. */
export type Saved<T> = Readonly<T> & { readonly id: number; readonly revision: number };

export const recordKind = <T>(kind: RecordKind<T>): RecordKind<T> => kind;

/** Fields that many kinds share. */
export const field = {
  name: z.string().min(1).max(NAME_LENGTH),
  /** The id of another record of the campaign, which may since have been removed. */
  id: z.int().positive(),
  /** A moment on the game clock. */
  time: z.int().nonnegative(),
  within: ({ min, max }: Range) => z.int().min(min).max(max),
};

/**
 * One command may read hundreds of records. Play makes few that are larger than `USUAL_BYTES`, so a
 * limit on what they hold beyond that bounds the reading, and still admits every kind filled to its cap.
 * Play and imports keep the same limit.
 */
export const USUAL_BYTES = 1024;
export const MAX_EXCESS_BYTES_OF_KIND = 512 * 1024;
