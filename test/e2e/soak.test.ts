import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openStandIn, runCli } from "../support/discord/bot.ts";
import { playerNumber, serverNumber } from "../support/discord/payloads.ts";
import { online, settingsFor, until } from "../support/discord/process.ts";
import { scratchFolder } from "../support/scratch.ts";

/** `SOAK=100000 npm test soak` is the long form. */
const COMMANDS = Number(process.env.SOAK ?? 16_000);
const WARM_UP = 6000;

const REPORT_HEAP =
  'process.on("SIGUSR2", () => { gc(); console.log("heap", process.memoryUsage().heapUsed) })';

it("commands from ever new users grow neither the heap nor the write-ahead log", {
  timeout: 600_000,
}, async () => {
  const [discord, folder] = [await openStandIn({ servers: 1000 }), scratchFolder()];
  const NODE_OPTIONS = `--expose-gc --import data:text/javascript,${encodeURIComponent(REPORT_HEAP)}`;
  const bot = await online(runCli(["start"], folder, { ...settingsFor(discord), NODE_OPTIONS }), discord);

  let sent = 0;
  async function play(total) {
    while (sent < total) {
      const n = sent++;
      if (n % 1000 === 0) discord.failNext("callback", { status: 429, json: { retry_after: 0.01 } });
      const reply = await discord.type(playerNumber(n), "/roll", { dice: "d20" }, serverNumber(n % 1000));
      expect(reply.private).toBe(false);
    }
  }
  async function heapAfter(total) {
    await Promise.all(Array.from({ length: 64 }, () => play(total)));
    bot.output = "";
    bot.child.kill("SIGUSR2");
    await until(() => /heap \d+\n/.test(bot.output));
    return Number(/heap (\d+)/.exec(bot.output)[1]);
  }

  const warm = await heapAfter(WARM_UP);
  expect((await heapAfter(COMMANDS)) - warm).toBeLessThan(1.5 * 2 ** 20);
  expect(statSync(join(folder, "bot.db-wal")).size).toBeLessThan(16 * 2 ** 20);
});
