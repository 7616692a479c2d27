import { gunzipSync } from "node:zlib";
import { ANN, SERVER, TEXT } from "./table.ts";

export const filesOf = (heard) => heard.messages.flatMap(({ files }) => files);

export const contentOf = ({ name, data }) =>
  String(name.endsWith(".gz") ? gunzipSync(data) : Buffer.from(data));

export async function exported(table, user, options = {}, where = {}) {
  const heard = await table.type(user, "/history export", { format: "json", ...options }, where);
  return JSON.parse(contentOf(heard.files[0]));
}

/** Rolls a d20 so many times, labelled "take 1" onwards, all in one commit. */
export function rollMany(table, count, user = ANN, where = {}) {
  const request = (take) =>
    table.request(user, { kind: "command", path: "roll", options: { dice: `d20 take ${take}` } }, where);
  return Promise.all(Array.from({ length: count }, (_, index) => table.run(request(index + 1))));
}

/** Writes an entry straight to the store, for what no one command would give. The campaign must exist. */
export function plant(table, { summary = "Something happens", scene, body = [], ...fields } = {}) {
  const [campaign] = table.store.campaigns.ofServer(SERVER);
  const { id, at } = table.request(ANN, {});
  const copy = { summary, tone: "neutral", body, result: {}, scene };
  return table.store.entries.add({
    ...{ id, at, campaign: campaign.id, channel: TEXT, user: ANN.id, userName: ANN.name, character: null },
    ...{ command: "turn", diceKey: campaign.keyId, overruled: false, dice: [], gm: copy, players: copy },
    ...{ undone: false, imported: false },
    ...fields,
  });
}

export const d20 = (value, entered = false) => ({ sides: 20, value, purpose: "check", entered });
