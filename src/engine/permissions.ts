/** Every decision on who may do what. Commands, buttons, forms and autocomplete all come through here. */
import type { Character } from "../records/character.ts";
import type { Campaign } from "../store/campaigns.ts";
import { code, rich } from "../text/rich.ts";
import type { Access } from "./command.ts";
import type { Context } from "./context.ts";
import type { User } from "./protocol.ts";
import { refuse } from "./refusal.ts";

/**
 * The id of everyone who has been forgotten. It also stands in for a campaign's last GM, so that
 * their leaving does not show the secrets to all who have Manage Server.
 */
export const NOBODY = "0";

export const namesAGm = ({ gms }: Pick<Campaign, "gms">): boolean => gms.users.length + gms.roles.length > 0;

/** Until a campaign names a GM, everyone with Manage Server is one. */
export function isGm(campaign: Campaign, user: User): boolean {
  if (!namesAGm(campaign)) return user.manager;
  return campaign.gms.users.includes(user.id) || campaign.gms.roles.some((role) => user.roles.includes(role));
}

export function hasAccess(ctx: Context, access: Access = "anyone"): boolean {
  return { anyone: true, gm: ctx.isGm, manager: ctx.user.manager }[access];
}

/** `deed` completes "Only the GM can …". */
export function requireAccess(ctx: Context, access: Access | undefined, deed: string): void {
  if (hasAccess(ctx, access)) return;
  if (access === "manager") refuse(`Only someone with the Manage Server permission can ${deed}.`);
  refuse(`Only the GM can ${deed}.`, rich`${code("/campaign show")} says who that is.`);
}

export const mayActAs = (ctx: Context, character: Character): boolean =>
  ctx.isGm || character.player === ctx.user.id;

/** Players act as their own characters, and a GM as anyone. */
export function requireControl(ctx: Context, character: Character): void {
  if (mayActAs(ctx, character)) return;
  refuse(
    `${character.name} is not your character.`,
    rich`Only their player and the GM act for them. If they are meant to be yours, the GM can hand them over with ${code("/character set player:")}.`,
  );
}

export function requireRealDice(ctx: Context): void {
  if (ctx.isGm || ctx.houseRules.has("real-dice")) return;
  refuse(
    "Only the GM can enter a die rolled at the table.",
    rich`Leave it out, and Sexton rolls. The GM can allow it with ${code("/campaign rule name:real-dice on:true")}.`,
  );
}
