/** Verifying a JSON export of the history, with nothing but its bytes. */
import { gunzipSync } from "node:zlib";
import * as z from "zod";
// Reached as `z.core`, it would bring all of zod's translations into the bundle.
import { toDotPath } from "zod/v4/core";
import { shortHash } from "./source.ts";
import { Verification } from "./verification.ts";

export const EXPORT_VERSION = 1;

/** Ten times the largest file that an export holds, which leaves room for any indentation. */
const LARGEST_FILE = 256 * 2 ** 20;

export const digest = z
  .string()
  .regex(/^[\da-f]{64}$/i, "expected 64 hex digits")
  .toLowerCase();

/** Only what verification reads. */
const schema = z.object({
  version: z.literal(EXPORT_VERSION),
  keys: z.array(z.object({ hash: digest, key: digest.nullish() })),
  entries: z.array(
    z.object({
      id: z.string(),
      keyHash: digest,
      dice: z.array(
        z.object({ sides: z.int().positive(), value: z.number(), purpose: z.string(), entered: z.boolean() }),
      ),
    }),
  ),
});

export const isCompressed = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export type Checked = { readonly verification: Verification } | { readonly problem: string };

export function verifyExport(bytes: Uint8Array): Checked {
  let content: unknown;
  try {
    const plain = isCompressed(bytes) ? gunzipSync(bytes, { maxOutputLength: LARGEST_FILE }) : bytes;
    content = JSON.parse(new TextDecoder().decode(plain));
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/[\s\p{Cc}]+/gu, " ") : error;
    return { problem: `This is not whole JSON in UTF-8 (${cause}). Use /history export format:json.` };
  }
  const parsed = schema.safeParse(content);
  if (parsed.success) return { verification: verify(parsed.data) };
  const [issue] = parsed.error.issues;
  const where = toDotPath(issue?.path ?? []) || "the top";
  return {
    problem: `This is not a version ${EXPORT_VERSION} history export. At ${where}: ${issue?.message}.`,
  };
}

function verify({ keys, entries }: z.infer<typeof schema>): Verification {
  const verification = new Verification();
  const keysByHash = new Map<string, Buffer | undefined>();
  for (const { hash, key } of keys)
    keysByHash.set(hash, key ? Buffer.from(key, "hex") : keysByHash.get(hash));
  const ids = new Set<string>();
  for (const entry of entries) {
    const { id, keyHash } = entry;
    if (!keysByHash.has(keyHash)) {
      verification.fail(`Entry ${id} names a key, ${shortHash(keyHash)}, that the file does not list.`);
    } else if (ids.has(id)) verification.fail(`Entry ${id} appears more than once.`);
    else verification.check(entry, keysByHash.get(keyHash));
    ids.add(id);
  }
  return verification;
}
