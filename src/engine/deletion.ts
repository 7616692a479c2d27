/** Deleting is two things: a campaign leaves play in one write, and its rows are then wiped in many. */
import { setTimeout as sleep } from "node:timers/promises";
import { ARRIVING } from "../store/set-aside.ts";
import type { Store } from "../store/store.ts";
import { troubleOf } from "../store/troubles.ts";
import type { Context } from "./context.ts";
import { later, type Outcome } from "./outcome.ts";
import { type Commit, inSavepoints } from "./shared-commit.ts";

const ROWS_PER_SLICE = 200;
/** An export or a backup that is under way holds on to the log until it ends. */
const LOG_ATTEMPTS = 240;
const LOG_RETRY_MS = 250;

/** Gives nothing if the disk or another program stands in the way, which leaves the rest for the next time. */
export const barringTrouble = <T>(work: () => Promise<T>): Promise<T | undefined> =>
  work().catch((error: unknown) => (troubleOf(error) ? undefined : Promise.reject(error)));

/** Overwrites every discarded campaign, and gives whether it could. */
export const sweep = (store: Store, write: Commit): Promise<boolean | undefined> =>
  barringTrouble(async () => {
    function sweepSlice(): boolean {
      const hasSwept = store.setAside.sweep(ROWS_PER_SLICE);
      if (hasSwept) store.scrubbing.noteErasure();
      return hasSwept;
    }
    while (await write(sweepSlice));
    return true;
  });

/** Sweeps, and then drops the log's copies of whatever has been erased. Gives whether it could. */
export async function wipe(store: Store, write: Commit): Promise<boolean> {
  if (!(await sweep(store, write))) return false;
  for (let attempt = 0; attempt < LOG_ATTEMPTS; attempt++) {
    const isEmpty = await barringTrouble(async () => store.scrubbing.emptyLog());
    if (isEmpty !== false) return isEmpty === true;
    await sleep(LOG_RETRY_MS);
  }
  return false;
}

/** Finishes what was erased in the last run, and clears up any import that a kill cut short. Call it before any request is run. */
export async function finishErasing(store: Store): Promise<boolean> {
  store.scrubbing.rewriteIfErased();
  const write = inSavepoints(store);
  await write(() => store.setAside.abandon());
  return wipe(store, write);
}

/** One that keeps its place keeps its name, GMs and channels, with nothing in it and a new key. */
export function deleteCampaign(
  ctx: Context,
  keepsPlace: boolean,
  report: (isWiped: boolean) => Outcome,
): Outcome {
  const { store, campaign } = ctx;
  if (keepsPlace) {
    const blank = store.campaigns.create({ ...campaign, server: ARRIVING }, ctx.newKey());
    store.setAside.replace(campaign, ctx.origin.server, blank.id, 0);
  } else store.setAside.discard(campaign.id);
  return later("public", async (write) => {
    const isWiped = await wipe(store, write);
    return () => report(isWiped);
  });
}
