import type { Context } from "./context.ts";
import type { Option } from "./options.ts";
import type { Outcome } from "./outcome.ts";

export type Options = Readonly<Record<string, Option<unknown, boolean>>>;

type ValueOf<O> = O extends Option<infer T, boolean> ? T : never;

/** What a handler receives for the options that it declared. One that was not given is absent. */
export type Args<O extends Options> = { readonly [K in keyof O]?: ValueOf<O[K]> } & {
  readonly [K in keyof O as O[K]["required"] extends true ? K : never]: ValueOf<O[K]>;
};

/** `manager` means the Manage Server permission, whoever the GM is. */
export type Access = "anyone" | "gm" | "manager";

export interface Command<O extends Options = Options> {
  readonly name: string;
  readonly description: string;
  /** Anyone, unless it says otherwise. */
  readonly access?: Access;
  /** Reached only by buttons and forms, so it is neither registered nor listed. */
  readonly hidden?: boolean;
  /** The command that the history names, when this one is a step on the way to it. */
  readonly recordedAs?: string;
  /** A key such as `wisPrime` is typed as `wis-prime`. */
  readonly options: O;
  /** Options that show its ordinary use in the help. */
  readonly example?: { readonly [K in keyof NoInfer<O>]?: string | number | boolean };
  run(ctx: Context, args: Args<O>): Outcome;
}

export interface CommandGroup {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly Command[];
}

export type SlashCommand = Command | CommandGroup;

/** One declaration gives the handler's types, the registration, validation, completion and help. */
export const command = <O extends Options>(declaration: Command<O>): Command => declaration;

export const commandGroup = (declaration: CommandGroup): CommandGroup => declaration;
