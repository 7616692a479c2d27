import type { Button } from "./protocol.ts";

/** A record stands in a button as its id. */
export type CallArgs = Readonly<
  Record<string, string | number | boolean | { readonly id: number } | undefined>
>;

export interface Seen {
  readonly id: number;
  readonly revision: number;
}

/** A button, as a handler asks for it: a command to run when it is pressed, checked afresh each time. */
export interface Call {
  readonly label: string;
  /** Without one, the command that is running, with `args` laid over the options that it was given. */
  readonly path?: string;
  readonly args: CallArgs;
  readonly style?: Button["style"];
  /**
   * For a button that steps something forward: it works only while this record, or the whole
   * "game", is as it was. With "once", it works until one such button of its card has led to an
   * action, whatever else has happened. Either way, a doubled press changes nothing.
   */
  readonly seen?: Seen | "game" | "once";
  /** Shows the GM, privately, what a public display holds back. */
  readonly unveil?: boolean;
}

type CallDetails = Pick<Call, "style" | "seen">;

export const button = (
  label: string,
  path: string,
  args: CallArgs = {},
  details: CallDetails = {},
): Call => ({
  label,
  path,
  args,
  ...details,
});

/** A button that runs this same command again, with some options added or changed. */
export const again = (label: string, args: CallArgs, details: CallDetails = {}): Call => ({
  label,
  args,
  ...details,
});

/** How buttons and autocomplete refer to a record. */
export const reference = ({ id }: { readonly id: number }): string => `*${id}`;

export const referredId = (typed: string): number | undefined =>
  /^\*\d{1,15}$/.test(typed) ? Number(typed.slice(1)) : undefined;
