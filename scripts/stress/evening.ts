import type { CompiledScript } from "../../playground/google/script";
import { MAX_BATCH_SIZE, type SaveRequest } from "../../src/protocol";
import { Calls, type View } from "./calls";
import type { Chance } from "./chance";
import { chooser } from "./choices";
import type { GameKey } from "./parties";
import type { Report } from "./report";

export const CLIENTS = 8;

/** A sidebar. It sends all that it has not heard back about, and goes by the last snapshot that reached it. */
interface Client {
  view: View;
  outbox: SaveRequest[];
  /** A call of its own is on the way. */
  waiting: boolean;
}

/** A call on its way to the server. Without a client it is a duplicate, whose reply nobody is waiting for. */
interface Message {
  requests: SaveRequest[];
  client?: Client;
  /** When it was sent and when it arrives. Time is counted in the commands made so far. */
  sent: number;
  due: number;
}

/** Eight players and a slow, unordered network on one spreadsheet. */
export class Evening {
  private readonly calls: Calls;
  private readonly clients: Client[];
  private messages: Message[] = [];
  private made = 0;
  private latest = 0;

  constructor(
    script: CompiledScript,
    private readonly game: GameKey,
    private readonly chance: Chance,
    private readonly report: Report,
  ) {
    this.calls = new Calls(script, game, chance, report);
    const view = this.calls.poll() as View;
    this.clients = Array.from({ length: CLIENTS }, () => ({ view, outbox: [], waiting: false }));
  }

  /** Returns how many commands were made. It stops at the first fault, since the replay means nothing after it. */
  play(commands: number): number {
    const { calls, chance, report } = this;
    calls.runAnotherCall = () => this.runAnotherCall();
    for (let step = 1; this.made < commands && calls.audit.isFollowing && !report.faults.length; step++) {
      const client = chance.pick(this.clients) as Client;
      if (!client.waiting) this.send(client, client.outbox.length ? 0 : commands - this.made);
      if (chance.percent(15)) calls.people.act("between runs");
      if (chance.percent(6) && calls.people.pick()) calls.edited();
      if (chance.percent(2)) client.view = calls.poll() ?? client.view;
      if (step % 12 === 0) calls.people.trimLog();
      const stalled = this.clients.every(({ waiting }) => waiting);
      this.deliver(this.messages.filter(({ due, client }) => due <= this.made || (stalled && client)));
    }
    calls.runAnotherCall = undefined;
    if (report.faults.length) return this.made;
    while (this.messages.length) this.deliver(this.messages);
    for (const { outbox } of this.clients) calls.save(outbox);
    calls.audit.close();
    return this.made;
  }

  private send(client: Client, most: number): void {
    const { chance, made } = this;
    const { snapshot, tags } = client.view;
    const choose = chooser(this.game, snapshot, chance);
    const size = chance.weighted([
      [15, 1],
      [50, chance.between(2, 9)],
      [35, chance.between(10, MAX_BATCH_SIZE)],
    ]);
    while (client.outbox.length < Math.min(size, most)) {
      const request = { id: chance.id(), command: choose(), after: snapshot.position };
      this.calls.audit.sent.set(request.id, { command: request.command, tags });
      client.outbox.push(request);
      this.made++;
    }
    this.report.count("Commands", `from ${CLIENTS} sidebars`, this.made - made);
    if (this.made === made) this.report.count("Calls", "retries");

    const post = (delay: number, from?: Client) =>
      this.messages.push({ requests: client.outbox, client: from, sent: this.made, due: this.made + delay });
    client.waiting = true;
    post(chance.percent(25) ? chance.between(1, 40) : 0, client);
    if (chance.percent(8)) post(chance.percent(50) ? chance.between(0, 60) : chance.between(501, 750));
  }

  private deliver(among: Message[]): void {
    const { chance, report } = this;
    const message = chance.pick(among);
    if (!message) return;
    this.messages = this.messages.filter((other) => other !== message);
    const { requests, client, sent } = message;
    if (!client) report.count("Calls", `duplicates ${this.made - sent > 500 ? "over" : "up to"} 500 commands late`);
    else if (sent < this.latest) report.count("Calls", "delayed, and overtaken by a later call");
    this.latest = Math.max(this.latest, sent);

    const view = this.calls.save(requests);
    if (!client) return;
    client.waiting = false;
    if (view && chance.percent(6)) report.count("Calls", "lost replies");
    else if (view) Object.assign(client, { view, outbox: [] });
  }

  /** Makes another client's whole call, between two service calls of the run that is going on. */
  private runAnotherCall(): void {
    const client = this.chance.pick(this.clients.filter(({ waiting }) => !waiting));
    const others = this.messages.filter((message) => message.client);
    this.report.count("Calls", "runs begun in the middle of another");
    if (others.length && this.chance.percent(70)) this.deliver(others);
    else if (client) client.view = this.calls.poll() ?? client.view;
    else this.calls.edited();
  }
}
