import type { Seen } from "./calls.ts";
import type { RawOptions } from "./protocol.ts";
import type { Route, Routes } from "./registry.ts";

/** Raise it when old buttons could be misread. They will then say that they are out of date. */
const VERSION = "1";

/** Discord's limit on a custom id. */
export const CALL_LENGTH = 100;

/** Everything that a press needs. Nothing about a button is kept anywhere else. */
export interface EncodedCall {
  readonly campaign: number;
  readonly route: Route;
  readonly options: RawOptions;
  readonly seen: Seen | undefined;
  readonly unveil: boolean;
}

/** Three characters of an option's name, which leaves room for every option of a roll. */
export const abbreviation = (name: string): string => name.slice(0, 2) + name.slice(2).slice(-1);

/** `place` keeps two like buttons of one message apart. */
export function encodeCall({ campaign, route, options, seen, unveil }: EncodedCall, place: number): string {
  const pairs = Object.entries(options).map(([name, value]): [string, string] => [
    abbreviation(name),
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  const guard = seen ? `${seen.id.toString(36)}.${seen.revision.toString(36)}` : "";
  const query = new URLSearchParams(pairs);
  return [VERSION, campaign.toString(36), unveil ? "gm" : place.toString(36), route.path, query, guard].join(
    "|",
  );
}

/** Gives nothing for a call that this release no longer understands. */
export function decodeCall(call: string, routes: Routes): EncodedCall | undefined {
  const [version, campaign = "", place, path = "", query, guard] = call.split("|");
  const route = routes.get(path);
  if (version !== VERSION || !route) return undefined;

  const options: Record<string, string> = {};
  for (const [short, value] of new URLSearchParams(query)) {
    const name = route.options.find((option) => abbreviation(option.name) === short)?.name;
    if (!name) return undefined;
    options[name] = value;
  }
  const [id, revision] = guard ? guard.split(".").map((digits) => Number.parseInt(digits, 36)) : [];
  const seen = id === undefined || revision === undefined ? undefined : { id, revision };
  return { campaign: Number.parseInt(campaign, 36), route, options, seen, unveil: place === "gm" };
}
