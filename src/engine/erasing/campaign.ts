/** Deleting is two things: a campaign leaves play in one write, and its rows are then wiped in many. */
import { ARRIVING } from "../../store/set-aside.ts";
import type { Context } from "../context.ts";
import { later, type Outcome } from "../outcome.ts";
import { wipe } from "./wiping.ts";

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
