import type { Child } from "./child";
import type { Connection } from "./connection";
import type { Plan, Session, Verdict } from "./protocol";

let lastNumber = 0;

/** The text of one block, and how much of it the present process has been sent. */
export class BlockText {
  readonly number = ++lastNumber;
  /** Appended to at each delta but seldom read, since reading makes V8 copy all of it. */
  all = "";
  unsent = "";
  private reader: Connection | undefined;

  add(text: string): void {
    this.all += text;
    this.unsent += text;
  }

  takeUnsent(reader: Connection, last: boolean): string {
    const text = reader === this.reader ? this.unsent : this.all;
    this.reader = reader;
    // Half a surrogate pair would not survive the trip as UTF-8.
    const halfPair = !last && (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
    this.unsent = halfPair ? text.slice(-1) : "";
    return halfPair ? text.slice(0, -1) : text;
  }
}

/** Go's view of one response. A process that dies is replaced, and sent the text so far again. */
export class Verdicts {
  private readonly response = ++lastNumber;
  private openOn: Connection | undefined;

  constructor(
    private readonly child: Child,
    private readonly session: Session,
    private readonly signal: AbortSignal | undefined,
  ) {}

  open(): Promise<Plan> {
    return this.child.persist((connection) => this.openWith(connection));
  }

  feed(text: BlockText, kind: string, tool: string, last: boolean): Promise<Verdict> {
    return this.child.persist(async (connection) => {
      if (connection !== this.openOn) await this.openWith(connection);
      const params = { response: this.response, block: text.number, kind, tool, text: text.takeUnsent(connection, last), last };
      // A listener for each delta is a cost that only the last, which may take long, is worth.
      return connection.call("gate/feed", params, last ? this.signal : undefined);
    });
  }

  async finish(blocks: { kind: string; text: string }[]): Promise<void> {
    await this.child.persist(async (connection) => {
      if (connection !== this.openOn) await this.openWith(connection);
      await connection.call("gate/close", { response: this.response, finished: true, blocks });
    });
    this.openOn = undefined;
  }

  /** Frees Go's memory of a response that did not finish. A lost process has none to free. */
  abandon(): void {
    this.openOn?.call("gate/close", { response: this.response, finished: false, blocks: [] }).catch(() => undefined);
  }

  // Not cancellable: Go could open the response after the close that follows a cancellation.
  private async openWith(connection: Connection): Promise<Plan> {
    const plan = await connection.call("gate/open", { response: this.response, session: this.session });
    this.openOn = connection;
    return plan;
  }
}
