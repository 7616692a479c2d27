import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { Records } from "../../src/engine/records.ts";
import { clocks } from "../../src/records/campaign.ts";
import { openStore } from "../../src/store/store.ts";
import { scratchFolder } from "../support/scratch.ts";
import { ANN, BOB, openTable } from "../support/table.ts";

function openWithCampaign() {
  const path = join(scratchFolder(), "t.db");
  const store = openStore(path);
  onTestFinished(() => store.close());
  const { id } = store.campaigns.create({ server: "1", name: "Old", isDefault: true }, Buffer.alloc(32));
  const name = () => store.atomically(() => store.campaigns.ofServer("1")[0].name);
  return { path, store, id, name };
}

const failAfter = (store, work) =>
  expect(() =>
    store.atomically(() => {
      work();
      throw new Error("Roll back");
    }),
  ).toThrow("Roll back");

test("what was read after a write is forgotten when a transaction or a savepoint rolls it back", () => {
  const { store, id, name } = openWithCampaign();
  const rename = () => {
    store.campaigns.rename(id, "New");
    expect(name()).toBe("New");
  };
  failAfter(store, rename);
  expect(name()).toBe("Old");
  store.atomically(() => {
    failAfter(store, rename);
    expect(name()).toBe("Old");
  });
});

test("another process's write is seen by the next transaction", () => {
  const { path, name } = openWithCampaign();
  expect(name()).toBe("Old");
  new Sqlite(path).exec("update campaigns set name = 'New'").close();
  expect(name()).toBe("New");
});

test("a record whose removal was rolled back is found again", () => {
  const { store, id } = openWithCampaign();
  const stored = () => store.atomically(() => store.records.all(id, "clock"));
  expect(stored()).toEqual([]);
  const row = { campaign: id, id: 1, revision: 1, kind: "clock", name: "", shelf: "", data: "{}" };
  store.atomically(() => store.records.put(row));
  failAfter(store, () => {
    store.records.remove(id, 1);
    expect(stored()).toEqual([]);
  });
  expect(stored()).toHaveLength(1);
});

test("if an entry cannot be written, nothing of its commit stays, and the chain goes on from the last saved entry", async () => {
  const t = openTable({ path: join(scratchFolder(), "t.db") });
  await t.act(ANN, "/roll", { dice: "d20" });
  const before = t.state();
  new Sqlite(t.path)
    .exec(
      "create trigger fail before insert on entries when new.command <> 'roll' begin select raise(abort, 'No'); end",
    )
    .close();
  const sent = await Promise.allSettled([
    t.type(ANN, "/roll", { dice: "d20" }),
    t.type(BOB, "/character set", { name: "Brak" }),
  ]);
  expect(sent.map(({ status }) => status)).toContain("rejected");
  await t.type(ANN, "/help").catch(() => undefined);
  expect(t.state()).toEqual(before);
  expect((await t.act(ANN, "/roll", { dice: "d20" })).footer).toContain("Entry 2 ");
});

test("a record that is written in its campaign's first transaction is found", () => {
  const { store } = openWithCampaign();
  const found = store.atomically(() => {
    const { id } = store.campaigns.create({ server: "2", name: "New", isDefault: true }, Buffer.alloc(32));
    expect(store.records.all(id, "clock")).toEqual([]);
    store.records.put({ campaign: id, id: 1, revision: 1, kind: "clock", name: "", shelf: "", data: "{}" });
    return store.records.all(id, "clock");
  });
  expect(found).toHaveLength(1);
});

test("an action reads a record anew after any write, even one that keeps its revision", () => {
  const { store, id } = openWithCampaign();
  const records = new Records(store, id, { at: 1, isGm: true });
  const clock = records.add(clocks, { now: 1 });
  const times = () => [records.one(clocks).now, records.get(clocks, clock.id).now];
  expect(times()).toEqual([1, 1]);
  records.update(clocks, { ...clock, now: 2 });
  expect(times()).toEqual([2, 2]);
  store.records.put({ ...store.records.get(id, clock.id), data: '{"now":3}' });
  expect(times()).toEqual([3, 3]);
});
