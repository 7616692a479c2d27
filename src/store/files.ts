import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A database holds dice keys and the GM's secrets. SQLite gives its side files the same permissions. */
export function createForOwnerAlone(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

/** Such as sexton.backup-2027-01-04-201500.db, beside sexton.db. The time is UTC. */
export function stampedBeside(path: string, label: string): string {
  const stamp = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `${path.replace(/\.db$/, "")}.${label}-${stamp}.db`;
}
