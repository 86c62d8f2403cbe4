import { setTimeout as sleep } from "node:timers/promises";
import { ChildLost, Connection } from "./connection";
import { PROTOCOL_VERSION, type Callbacks, type Manifest, type Methods, type Params, type Result } from "./protocol";
import { report } from "./report";

const TRIES = 3;
const FIRST_BACKOFF_MS = 25;
const MAX_BACKOFF_MS = 2000;
/** A process that lasted this long was not part of a crash loop. */
const STEADY_MS = 5000;

/** The plugin's executable. A process that is lost is replaced at the next call. */
export class Child {
  private connection: Connection | undefined;
  private starting: Promise<Manifest> | undefined;
  private startedAt = 0;
  private backoffMs = 0;
  private stopped = false;
  private holders = 0;
  private stopWanted = false;

  constructor(
    private readonly executable: string,
    private readonly config: unknown,
    private readonly callbacks: Callbacks,
  ) {}

  start(delayMs = 0): Promise<Manifest> {
    this.starting ??= this.launch(delayMs).finally(() => {
      this.starting = undefined;
    });
    return this.starting;
  }

  /** Does not wait for a holder, since DSH mounts the plugin again only after this. */
  async stop(): Promise<void> {
    this.stopWanted = true;
    if (this.holders > 0) return;
    this.stopped = true;
    await this.connection?.close();
  }

  /** Keeps the process through a reload of the config, until the returned function is called. */
  hold(): () => void {
    this.holders++;
    return () => {
      this.holders--;
      if (this.stopWanted) void this.stop();
    };
  }

  /** Makes a call that may have an effect, so it is never repeated. */
  async call<M extends keyof Methods>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    return (await this.connect()).call(method, params, signal);
  }

  /** Makes a call that is safe to repeat on a new process. */
  ask<M extends keyof Methods>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    return this.persist((connection) => connection.call(method, params, signal));
  }

  /** Runs work again on a new process if the present one is lost under it. */
  async persist<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work(await this.connect());
      } catch (error) {
        if (!(error instanceof ChildLost) || tries === TRIES) throw error;
      }
    }
  }

  private async connect(): Promise<Connection> {
    if (this.starting) await this.starting;
    else if (!this.connection || this.connection.lost) await this.start(this.nextBackoff());
    return this.connection as Connection;
  }

  private nextBackoff(): number {
    if (this.connection?.lost && !this.stopped) report(`${this.connection.lost.message}; restarting it`);
    const delayMs = performance.now() - this.startedAt > STEADY_MS ? 0 : this.backoffMs;
    this.backoffMs = Math.min(Math.max(delayMs * 2, FIRST_BACKOFF_MS), MAX_BACKOFF_MS);
    return delayMs;
  }

  private async launch(delayMs: number): Promise<Manifest> {
    if (delayMs > 0) await sleep(delayMs);
    if (this.stopped) throw new Error("the plugin was unloaded");
    this.startedAt = performance.now();
    const connection = new Connection(this.executable, this.callbacks);
    this.connection = connection;
    try {
      const manifest = await connection.call("initialize", { config: this.config ?? {} });
      if (manifest.protocol !== PROTOCOL_VERSION) {
        throw new Error(`its executable speaks protocol ${manifest.protocol} and its bridge ${PROTOCOL_VERSION}`);
      }
      return manifest;
    } catch (error) {
      await connection.close();
      this.connection = undefined;
      throw error;
    }
  }
}
