import { join } from "node:path";
import { expect, it } from "vitest";
import { openStandIn, serveBot, startBot } from "../support/discord/bot.ts";
import { serverNumber } from "../support/discord/payloads.ts";
import { until } from "../support/discord/process.ts";
import { rollMany } from "../support/history.ts";
import { columnIn, exportOf } from "../support/moving.ts";
import { scratchFolder } from "../support/scratch.ts";
import { ANN, GM, MIRA, openTable } from "../support/table.ts";

it("a campaign goes out of one server and into another, and its file is never shown to the channel", async () => {
  const { discord } = await serveBot();
  await discord.type(ANN, "/character set", MIRA);
  const [{ name, data }] = (await discord.type(GM, "/campaign export")).files;
  const importIt = () =>
    discord.type(GM, "/campaign import", { file: discord.attach(name, data) }, serverNumber(1));

  discord.failNext("file", { status: 404, bytes: "gone" });
  expect((await importIt()).text).toContain("did not hand over the whole file");
  expect(await importIt()).toMatchObject({
    private: true,
    text: expect.stringContaining("has been imported"),
  });
  expect((await discord.type(ANN, "/character show", {}, serverNumber(1))).text).toContain("Mira");
});

it("an import lets others play, and one that is killed leaves nothing and can be made again", async () => {
  const source = openTable();
  await source.act(ANN, "/character set", MIRA);
  await rollMany(source, 1);
  const file = await exportOf(source);
  file.entries = Array.from({ length: 10_000 }, (_, id) => ({ ...file.entries[1], id: String(id) }));

  const [discord, folder] = [await openStandIn(), scratchFolder()];
  const imported = () => columnIn(join(folder, "bot.db"), "select count(*) from entries where imported")[0];
  const importIt = () =>
    discord.type(GM, "/campaign import", { file: discord.attach("a.json", JSON.stringify(file)) });
  const bot = await startBot(discord, folder);
  importIt();
  await until(() => imported() > 0);
  await discord.type(ANN, "/roll", { dice: "d20" }, serverNumber(1));
  await bot.stop("SIGKILL");
  expect(imported()).toBeLessThan(10_000);

  await startBot(discord, folder);
  expect((await discord.type(GM, "/character list")).text).not.toContain("Mira");
  await until(() => imported() === 0);
  expect((await importIt()).text).toContain("10,000 entries");
});
