import type { Chunk, ContentBlock } from "./dsh";
import type { Plan, Stop } from "./protocol";
import { BlockText, type Verdicts } from "./verdicts";

// DSH Web throws on a shown block that ends empty.
const DISCARDED = "[discarded]";
const LONG_LINE = 256;

interface Block {
  index: number;
  kind: string;
  tool: string;
  text: BlockText;
  /** Whether Go still has to see this block's text. */
  watched: boolean;
  /** Whether its chunks go straight on, rather than wait behind a tool call. */
  live: boolean;
  held: string;
  released: number;
  ended: boolean;
}

function isProse(kind: string): boolean {
  return kind === "text" || kind === "reasoning";
}

/** Nothing of a tool call is shown while it streams, so Go hears of it only a line at a time. */
function isWorthACall(unsentJSON: string): boolean {
  return unsentJSON.length >= LONG_LINE || unsentJSON.includes("\\n");
}

/**
 * Holds back the chunks of one response until Go clears them. A tool call, and whatever starts
 * after it, waits for the end of the response: half a call must never enter the history.
 */
export class Holder {
  /** Chunks that may go on now. The caller empties it. */
  readonly ready: Chunk[] = [];
  private readonly blocks = new Map<number, Block>();
  private deferred: Chunk[] | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly verdicts: Verdicts,
  ) {}

  async take(chunk: Chunk): Promise<Stop | undefined> {
    switch (chunk.type) {
      case "block-start":
        this.block(chunk.index, chunk.blockType);
        return undefined;
      case "text-delta":
        return this.grow(this.block(chunk.index, "text"), chunk.text, false);
      case "reasoning-delta":
        return this.grow(this.block(chunk.index, "reasoning"), chunk.text, false);
      case "tool-call-delta": {
        const block = this.block(chunk.index, "tool-call");
        block.tool = chunk.name || block.tool;
        this.deferred?.push(chunk);
        return this.grow(block, chunk.argumentsDelta, false);
      }
      case "block-end":
        return this.end(this.block(chunk.index, chunk.block.type), chunk.block);
      case "finish":
        return this.finish(chunk);
      default:
        this.ready.push(chunk);
        return undefined;
    }
  }

  /** Ends the shown blocks as they stand. False if that would leave nothing worth keeping. */
  async keep(stopped: number | undefined): Promise<boolean> {
    const shown = [...this.blocks.values()].filter((block) => block.live);
    for (const block of shown) {
      // These were complete; only a tail that might have begun a match is still held.
      if (!block.ended && block.index !== stopped && (await this.grow(block, "", true))) return false;
    }
    const kept = (block: Block) => block.text.all.slice(0, block.released);
    if (!shown.some((block) => block.kind === "text") || shown.some((block) => !isProse(block.kind) || kept(block).trim() === "")) return false;
    this.endShown(kept);
    return true;
  }

  /** Overwrites the shown blocks, which DSH Web would otherwise show until the retry reaches them. */
  discard(): void {
    this.endShown(() => DISCARDED);
  }

  private endShown(textOf: (block: Block) => string): void {
    for (const block of this.blocks.values()) {
      if (!block.live || block.ended || !isProse(block.kind)) continue;
      this.ready.push({ type: "block-end", index: block.index, block: { type: block.kind, text: textOf(block) } });
    }
  }

  private block(index: number, kind: string): Block {
    let block = this.blocks.get(index);
    if (!block) {
      if (kind === "tool-call") this.deferred ??= [];
      const watched = this.plan.watch?.includes(kind) ?? false;
      block = { index, kind, tool: "", text: new BlockText(), watched, live: !this.deferred, held: "", released: 0, ended: false };
      this.blocks.set(index, block);
      this.emit(block, { type: "block-start", index, blockType: kind });
    }
    return block;
  }

  private emit(block: Block, chunk: Chunk): void {
    (block.live ? this.ready : this.deferred)?.push(chunk);
  }

  private async grow(block: Block, text: string, last: boolean): Promise<Stop | undefined> {
    block.text.add(text);
    const prose = isProse(block.kind);
    if (prose) block.held += text;
    if (!block.watched) {
      this.release(block, block.held.length);
      return undefined;
    }
    // Which rules apply depends on the tool, so its arguments wait for its name.
    if (!prose && !last && (!block.tool || !isWorthACall(block.text.unsent))) return undefined;
    const verdict = await this.verdicts.feed(block.text, block.kind, block.tool, last);
    if (verdict.done || last) block.watched = false;
    if (!verdict.stop || verdict.stop.keep) this.release(block, verdict.clear - block.released);
    return verdict.stop;
  }

  private release(block: Block, length: number): void {
    if (length <= 0) return;
    this.emit(block, { type: block.kind === "text" ? "text-delta" : "reasoning-delta", index: block.index, text: block.held.slice(0, length) });
    block.held = block.held.slice(length);
    block.released += length;
  }

  /** The end of a block repeats its whole text, and that is what DSH stores, so it is checked too. */
  private async end(block: Block, content: ContentBlock): Promise<Stop | undefined> {
    const whole = content.text ?? content.arguments ?? "";
    const tool = content.name ?? block.tool;
    const continues = whole.startsWith(block.text.all) && (block.tool === "" || tool === block.tool);
    block.tool = tool;
    const stop = continues ? await this.grow(block, whole.slice(block.text.all.length), true) : await this.checkAfresh(block, whole);
    if (stop) return stop;
    block.ended = true;
    this.emit(block, { type: "block-end", index: block.index, block: content });
    return undefined;
  }

  private async checkAfresh(block: Block, whole: string): Promise<Stop | undefined> {
    if (!this.plan.watch?.includes(block.kind)) return undefined;
    const text = new BlockText();
    text.add(whole);
    return (await this.verdicts.feed(text, block.kind, block.tool, true)).stop;
  }

  private async finish(chunk: Extract<Chunk, { type: "finish" }>): Promise<Stop | undefined> {
    // After a failure DSH keeps nothing of the response, so what is held is dropped unseen.
    if (chunk.reason.kind !== "error" && chunk.reason.kind !== "aborted") {
      for (const block of this.blocks.values()) {
        const stop = block.ended ? undefined : await this.grow(block, "", true);
        if (stop) return stop;
      }
      for (const waiting of this.deferred ?? []) this.ready.push(waiting);
    }
    this.ready.push(chunk);
    return undefined;
  }
}
