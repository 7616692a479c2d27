/**
 * Taking a user out of a stored card. That rests on three habits of every card: a user's name only
 * ever opens a headline, their own words are also in the result, and so is the id of an entry quoted.
 */
import type { Entry } from "../../store/entries.ts";
import type { Copy } from "../../store/schema.ts";
import type { Block } from "../../text/blocks.ts";
import { NOBODY } from "../permissions.ts";

const FORMER_PLAYER = "A former player";

/** The facts of a result that are someone's own words, rather than the name of a thing in the game. */
const OWN_WORDS = ["label", "order"];

export const withoutMentions = (user: string, body: readonly Block[]): Block[] =>
  JSON.parse(JSON.stringify(body), (_key, value) =>
    value?.mention === "user" && value.id === user ? FORMER_PLAYER.toLowerCase() : value,
  );

function withoutAuthor(copy: Copy, { userName }: Entry): Copy {
  let { summary, body } = copy;
  const result = { ...copy.result };
  for (const fact of OWN_WORDS) {
    const words = result[fact];
    if (typeof words !== "string") continue;
    if (summary.endsWith(`: ${words}`)) summary = summary.slice(0, -`: ${words}`.length);
    body = body.filter((block) => block !== `“${words}”`);
    delete result[fact];
  }
  if (summary.startsWith(`${userName} `)) summary = FORMER_PLAYER + summary.slice(userName.length);
  return { ...copy, summary, body, result };
}

function withoutQuoted(copy: Copy, quoted: Entry): Copy {
  let { summary } = copy;
  for (const source of [quoted.gm, quoted.players ?? quoted.gm]) {
    summary = summary.replace(source.summary, () => withoutAuthor(source, quoted).summary);
  }
  const facts = Object.entries(copy.result).filter(([fact]) => !OWN_WORDS.includes(fact));
  return { ...copy, summary, result: Object.fromEntries(facts) };
}

export function entryWithout(user: string, entry: Entry, find: (id: string) => Entry | undefined): Entry {
  const quotedId = entry.gm.result.entry;
  const quoted = typeof quotedId === "string" ? find(quotedId) : undefined;
  const isTheirs = entry.user === user;

  function erased(copy: Copy): Copy {
    const unmentioned = { ...copy, body: withoutMentions(user, copy.body) };
    if (quoted) return quoted.user === user ? withoutQuoted(unmentioned, quoted) : unmentioned;
    return isTheirs ? withoutAuthor(unmentioned, entry) : unmentioned;
  }

  const author = isTheirs && { user: NOBODY, userName: FORMER_PLAYER };
  return { ...entry, ...author, gm: erased(entry.gm), players: entry.players && erased(entry.players) };
}
