import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Request } from "../engine/protocol.ts";
import { codeOf } from "./error-code.ts";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** JSON lines on standard output, each written before the next statement so that a crash loses none. */
export const createLog = (level: Settings["logLevel"], stream: DestinationStream = standardOutput()): Log =>
  pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: errorFacts, request: requestFacts },
    },
    stream,
  );

/** A log that cannot be written, as on a full disk, must neither stop the bot nor fill its memory. */
const standardOutput = (): DestinationStream =>
  destination({ sync: true, maxLength: 2 ** 20 }).on("error", () => undefined);

/** Named fields only: an error from Discord also carries an interaction's token and the whole card. */
function errorFacts(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: codeOf(error),
    // Sexton's own messages put anything that a user may have typed in curly quotes, as V8 does in straight ones.
    message: error.message.replace(/“.*”|".*"/s, "“…”"),
    stack: error.stack?.split("\n").flatMap((line) => /^ {4}at (.*)/.exec(line)?.[1] ?? []),
    cause: error.cause === undefined ? undefined : errorFacts(error.cause),
  };
}

/** Which command, and where. Nothing that was typed. */
function requestFacts(request: Request): object {
  const { id, kind, server, channel } = request;
  return { id, kind, server, channel, path: "path" in request ? request.path : undefined };
}
