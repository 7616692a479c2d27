import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openStandIn, runCli } from "../support/discord/bot.ts";
import { playerNumber, serverNumber } from "../support/discord/payloads.ts";
import { online, settingsFor } from "../support/discord/process.ts";
import { scratchFolder } from "../support/scratch.ts";

/** `SOAK=100000 npm test soak` is the long form. */
const COMMANDS = Number(process.env.SOAK ?? 15_000);

it("a stream of commands from ever new users fits a small heap and a small log", {
  timeout: 600_000,
}, async () => {
  const [discord, folder] = [await openStandIn({ servers: 1000 }), scratchFolder()];
  const env = { ...settingsFor(discord), NODE_OPTIONS: "--max-old-space-size=48" };
  const bot = await online(runCli(["start"], folder, env), discord);

  let sent = 0;
  let shown = 0;
  async function play() {
    while (sent < COMMANDS) {
      const n = sent++;
      if (n % 1000 === 0) discord.failNext("callback", { status: 429, json: { retry_after: 0.01 } });
      if (!(await discord.type(playerNumber(n), "/roll", { dice: "d20" }, serverNumber(n % 1000))).private)
        shown++;
    }
  }
  await Promise.race([Promise.all(Array.from({ length: 64 }, play)), bot.exitCode]);

  expect(shown, bot.output).toBe(COMMANDS);
  expect(statSync(join(folder, "bot.db-wal")).size).toBeLessThan(16 * 2 ** 20);
});
