import { spawn, type ChildProcessByStdio } from "node:child_process";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import type { Callbacks, Methods, Params, Result } from "./protocol";
import { messageOf } from "./report";

const MAX_MESSAGE_BYTES = 48 << 20;
const TICK_MS = 1000;
// Waits are counted in ticks, not read from the clock, so that a sleeping laptop or a busy
// DSH does not look like a hung child.
const PING_AFTER_TICKS = 2;
const FROZEN_AFTER_TICKS = 8;
const STUCK_AFTER_TICKS = 30;
const EXIT_GRACE_MS = 3000;

/** These take as long as their work does. DSH waits on every other call, so those have a deadline. */
const UNHURRIED: ReadonlySet<string> = new Set(["tool/run", "command/run", "web/call"]);

/** The process is gone. The same call may succeed on a new one. */
export class ChildLost extends Error {}

interface Pending {
  method: string;
  ticks: number;
  settle(error: unknown, result?: unknown): void;
}

interface Incoming {
  id?: number;
  method?: string;
  params?: { id?: number };
  result?: unknown;
  error?: { message: string };
}

/** One run of the executable, and the JSON-RPC on its standard streams. */
export class Connection {
  lost: ChildLost | undefined;
  private readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly exited: Promise<unknown>;
  private readonly pending = new Map<number, Pending>();
  private readonly serving = new Map<number, AbortController>();
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS).unref();
  private lastId = 0;
  private silentTicks = 0;
  private partialLine = "";

  constructor(
    executable: string,
    private readonly callbacks: Callbacks,
  ) {
    try {
      this.process = spawn(executable, ["serve"], { stdio: ["pipe", "pipe", "inherit"], windowsHide: true });
    } catch (error) {
      clearInterval(this.watchdog);
      throw error;
    }
    this.exited = new Promise((resolve) => this.process.once("exit", resolve).once("error", resolve));
    this.process.on("error", (error: NodeJS.ErrnoException) =>
      this.lose(error.code === "ENOENT" ? `its executable is missing: ${executable}` : `its executable cannot run: ${error.message}`),
    );
    this.process.on("close", (code, signal) => this.lose(`its process ended (${signal ?? `exit code ${code}`})`));
    // A broken pipe is followed by "close", which has the better reason.
    this.process.stdin.on("error", () => undefined);
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    // Only the watchdog keeps Node alive, and only while a call is pending.
    this.process.unref();
    (this.process.stdin as Socket).unref();
    (this.process.stdout as Socket).unref();
  }

  call<M extends keyof Methods>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.lost) throw this.lost;
      const id = ++this.lastId;
      this.send({ jsonrpc: "2.0", id, method, params });

      const cancel = () => {
        this.send({ jsonrpc: "2.0", method: "$/cancel", params: { id } });
        settle(signal?.reason);
      };
      const settle = (error: unknown, result?: unknown) => {
        signal?.removeEventListener("abort", cancel);
        this.pending.delete(id);
        if (this.pending.size === 0) this.watchdog.unref();
        if (error === undefined) resolve(result as Result<M>);
        else reject(error);
      };
      signal?.addEventListener("abort", cancel);
      this.pending.set(id, { method, ticks: 0, settle });
      this.watchdog.ref();
    });
  }

  /** Ends the input, at which Go saves its state and exits, and kills a process that does not. */
  async close(): Promise<void> {
    this.process.stdin.end();
    const timer = setTimeout(() => this.lose("it was stopped"), EXIT_GRACE_MS);
    this.process.ref();
    await this.exited;
    clearTimeout(timer);
  }

  private send(message: object): void {
    const line = `${JSON.stringify(message)}\n`;
    // A UTF-16 unit takes at most three bytes, so short lines need no measuring.
    if (line.length * 3 > MAX_MESSAGE_BYTES && Buffer.byteLength(line) > MAX_MESSAGE_BYTES) {
      throw new Error(`the input is larger than ${MAX_MESSAGE_BYTES >> 20} MiB`);
    }
    this.process.stdin.write(line);
  }

  private read(text: string): void {
    this.silentTicks = 0;
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      const line = this.partialLine + text.slice(start, end);
      this.partialLine = "";
      start = end + 1;
      try {
        this.receive(JSON.parse(line) as Incoming);
      } catch {
        this.lose(`its process wrote something other than JSON-RPC: ${line.slice(0, 80)}`);
        return;
      }
    }
    this.partialLine += text.slice(start);
  }

  private receive({ id = 0, method, params, result, error }: Incoming): void {
    if (method === undefined) this.pending.get(id)?.settle(error && new Error(error.message), result);
    else if (method === "$/cancel") this.serving.get(params?.id ?? 0)?.abort();
    else void this.serve(id, method as keyof Callbacks, params);
  }

  private async serve(id: number, method: keyof Callbacks, params: unknown): Promise<void> {
    const controller = new AbortController();
    this.serving.set(id, controller);
    try {
      const result = await this.callbacks[method](params as never, controller.signal);
      this.send({ jsonrpc: "2.0", id, result });
    } catch (error) {
      this.send({ jsonrpc: "2.0", id, error: { code: -32000, message: messageOf(error) } });
    } finally {
      this.serving.delete(id);
    }
  }

  private tick(): void {
    this.silentTicks = this.pending.size === 0 ? 0 : this.silentTicks + 1;
    if (this.silentTicks === PING_AFTER_TICKS) this.call("ping", {}).catch(() => undefined);
    if (this.silentTicks >= FROZEN_AFTER_TICKS) this.lose("its process stopped answering");
    for (const call of this.pending.values()) {
      // A tool check may be waiting for the user's approval.
      const excused = UNHURRIED.has(call.method) || (call.method === "tool/before" && this.serving.size > 0);
      if (!excused && ++call.ticks >= STUCK_AFTER_TICKS) this.lose(`its process did not answer ${call.method}`);
    }
  }

  private lose(reason: string): void {
    if (this.lost) return;
    this.lost = new ChildLost(reason);
    clearInterval(this.watchdog);
    this.process.kill("SIGKILL");
    for (const call of this.pending.values()) call.settle(this.lost);
    for (const controller of this.serving.values()) controller.abort();
  }
}
