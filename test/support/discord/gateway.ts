import { WebSocketServer } from "ws";
import { APPLICATION, BOT_USER, newId, serverNumber, TOKEN } from "./payloads.ts";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const REPLAYABLE = 100;

/** Discord's gateway: logins, heartbeats, and sessions that replay what a dropped socket missed. */
export class Gateway {
  /** The payload of every identify. */
  logins = [];
  resumes = 0;
  acksHeartbeats = true;
  answersResumes = true;
  #sessions = new Map();

  constructor(server, { url, shards, servers, heartbeatMs }) {
    Object.assign(this, { url, shards, servers });
    this.sockets = new WebSocketServer({ server }).on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (text) => this.#hear(socket, JSON.parse(text)));
      socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: heartbeatMs } }));
    });
  }

  get isConnected() {
    const open = [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN);
    return open.length === this.shards;
  }

  dispatch(event, data, server = "0") {
    this.#dispatchTo(this.#sessions.get(this.#shardOf(server)), event, data);
  }

  sendOp(op, d) {
    for (const socket of this.sockets.clients) socket.send(JSON.stringify({ op, d }));
  }

  /** With a close code, or else as a network does. */
  disconnect(code) {
    for (const socket of this.sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #shardOf(server) {
    return Number((BigInt(server) >> 22n) % BigInt(this.shards));
  }

  #dispatchTo(session, t, d) {
    const packet = JSON.stringify({ op: OP.dispatch, s: ++session.sequence, t, d });
    if (session.sent.push(packet) > REPLAYABLE) session.sent.shift();
    session.socket.send(packet);
  }

  #hear(socket, { op, d }) {
    if (op === OP.heartbeat && this.acksHeartbeats) socket.send(JSON.stringify({ op: OP.ack }));
    if (op === OP.resume && this.answersResumes) this.#resume(socket, d);
    if (op === OP.identify) this.#identify(socket, d);
  }

  #identify(socket, login) {
    this.logins.push(login);
    if (login.token !== TOKEN) return socket.close(4004);
    const [shard, count] = login.shard;
    if (count !== this.shards) return socket.close(4010);
    const session = { id: newId(), socket, sequence: 0, sent: [] };
    this.#sessions.set(shard, session);
    // No GUILD_CREATE follows, so every server stays unavailable.
    const guilds = Array.from({ length: this.servers }, (_, n) => serverNumber(n).server)
      .filter((id) => this.#shardOf(id) === shard)
      .map((id) => ({ id, unavailable: true }));
    this.#dispatchTo(session, "READY", {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      guilds,
    });
  }

  #resume(socket, { session_id, seq }) {
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (!session) return socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    this.resumes++;
    this.acksHeartbeats = true;
    session.socket = socket;
    for (const packet of session.sent) if (JSON.parse(packet).s > seq) socket.send(packet);
    this.#dispatchTo(session, "RESUMED", {});
  }
}
