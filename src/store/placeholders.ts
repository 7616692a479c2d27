import { type Column, eq, type Placeholder, type SQL, sql } from "drizzle-orm";

/** `column = :name`, for a prepared statement. */
export const is = (column: Column, name: string): SQL => eq(column, sql.placeholder(name));

/** `column in :name`, where the list is given as JSON. */
export const isAmong = (column: Column, name: string): SQL =>
  sql`${column} in (select value from json_each(${sql.placeholder(name)}))`;

/** A placeholder for each of the columns that a prepared insert fills. */
export const placeholders = <const Name extends string>(...names: Name[]): Record<Name, Placeholder> =>
  // Object.fromEntries forgets the literal type of the keys.
  Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Record<Name, Placeholder<Name>>;
