import { createHash } from "node:crypto";
import type { Seen } from "./calls.ts";
import type { RawOptions } from "./protocol.ts";
import type { Route, Routes } from "./registry.ts";

/** Raise it when old buttons could be misread. They will then say that they are out of date. */
const VERSION = "1";

/** Discord's limit on a custom id. */
export const CALL_LENGTH = 100;

/** What a press must find unchanged, or the card whose one use it claims. */
export type Guard = Seen | { readonly card: string };

/** Stands for the card that answers an interaction, in fewer characters than its id. */
export const cardMark = (interaction: string): string =>
  createHash("sha256").update(interaction).digest("base64url").slice(0, 8);

function encodeGuard(guard: Guard): string {
  return "card" in guard ? guard.card : `${guard.id.toString(36)}.${guard.revision.toString(36)}`;
}

function decodeGuard(guard: string): Guard {
  const [id = "", revision] = guard.split(".");
  if (revision === undefined) return { card: guard };
  return { id: Number.parseInt(id, 36), revision: Number.parseInt(revision, 36) };
}

/** Everything that a press needs. Nothing about a button is kept anywhere else. */
export interface EncodedCall {
  readonly campaign: number;
  readonly route: Route;
  readonly options: RawOptions;
  readonly seen: Guard | undefined;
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
  const guard = seen ? encodeGuard(seen) : "";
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
  const seen = guard ? decodeGuard(guard) : undefined;
  return { campaign: Number.parseInt(campaign, 36), route, options, seen, unveil: place === "gm" };
}
