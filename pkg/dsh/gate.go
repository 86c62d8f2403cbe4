package dsh

import (
	"context"
	"fmt"
	"sync"
	"unicode/utf16"
)

// BlockKind is the type of one part of a model response.
type BlockKind string

// The kinds of block, under DSH's names.
const (
	TextBlock      BlockKind = "text"
	ReasoningBlock BlockKind = "reasoning"
	ToolCallBlock  BlockKind = "tool-call"
)

// Response follows one model response. Its methods, and its blocks', are never called
// concurrently. After a restart the bridge replays the response so far into a new one.
type Response interface {
	Plan() Plan
	// Open starts a watched block. tool is empty for prose.
	Open(kind BlockKind, tool string) Block
	// Finish is called if the response reached the user whole, with the blocks to review.
	Finish(ctx context.Context, blocks []FinishedBlock)
}

// Plan says which parts of a response cross the bridge.
type Plan struct {
	// Watch lists the kinds that are held until their [Block] clears them. Tool calls are
	// held to the end of the response whenever anything is watched.
	Watch []BlockKind `json:"watch,omitempty"`
	// Review lists the kinds of prose that Finish wants.
	Review []BlockKind `json:"review,omitempty"`
}

// FinishedBlock is the whole text of a block of prose.
type FinishedBlock struct {
	Kind BlockKind `json:"kind"`
	Text string    `json:"text"`
}

// Block checks prose, or the JSON arguments of a tool call, as it streams.
type Block interface {
	// Write gets the next piece; last marks the end of the block. Unless the last verdict
	// stops the response, it clears the whole block.
	Write(ctx context.Context, text string, last bool) Verdict
}

// Verdict is a [Block]'s answer to the text so far.
type Verdict struct {
	// Clear is how many bytes of prose may be shown, counted from the start of the block.
	Clear int
	// Done says that the rest of a tool call need not be sent.
	Done bool
	Stop *Stop
}

// Stop ends a response. Exactly one of Retry and Fail is set.
type Stop struct {
	// Retry is given to the model, which then answers again in the same turn.
	Retry *Notice `json:"retry,omitempty"`
	// Keep leaves the cleared text in the history when retrying.
	Keep bool `json:"keep,omitempty"`
	// Fail ends the turn with this message.
	Fail string `json:"fail,omitempty"`
}

// gate holds the responses that are streaming, by the bridge's number for each.
type gate struct {
	start     func(context.Context, Session) (Response, error)
	responses sync.Map
}

type openResponse struct {
	mu sync.Mutex
	Response
	blocks map[int]*openBlock
}

// openBlock turns byte offsets into the UTF-16 offsets that JavaScript slices by.
type openBlock struct {
	Block
	held         []byte
	clearedBytes int
	clearedUnits int
}

type gateOpenParams struct {
	Response int     `json:"response"`
	Session  Session `json:"session"`
}

type gateFeedParams struct {
	Response int       `json:"response"`
	Block    int       `json:"block"`
	Kind     BlockKind `json:"kind"`
	Tool     string    `json:"tool"`
	Text     string    `json:"text"`
	Last     bool      `json:"last"`
}

type gateFeedResult struct {
	Clear int   `json:"clear"`
	Done  bool  `json:"done,omitempty"`
	Stop  *Stop `json:"stop,omitempty"`
}

type gateCloseParams struct {
	Response int             `json:"response"`
	Finished bool            `json:"finished"`
	Blocks   []FinishedBlock `json:"blocks"`
}

func (g *gate) open(ctx context.Context, p gateOpenParams) (Plan, error) {
	response, err := g.start(ctx, p.Session)
	if err != nil {
		return Plan{}, err
	}
	g.responses.Store(p.Response, &openResponse{Response: response, blocks: map[int]*openBlock{}})
	return response.Plan(), nil
}

func (g *gate) feed(ctx context.Context, p gateFeedParams) (gateFeedResult, error) {
	stored, _ := g.responses.Load(p.Response)
	response, ok := stored.(*openResponse)
	if !ok {
		return gateFeedResult{}, fmt.Errorf("response %d is not open", p.Response)
	}
	response.mu.Lock()
	defer response.mu.Unlock()

	block := response.blocks[p.Block]
	if block == nil {
		block = &openBlock{Block: response.Open(p.Kind, p.Tool)}
		response.blocks[p.Block] = block
	}
	verdict := block.Write(ctx, p.Text, p.Last)
	if p.Kind != ToolCallBlock {
		block.advance(p.Text, verdict.Clear)
	}
	if p.Last || verdict.Done {
		delete(response.blocks, p.Block)
	}
	return gateFeedResult{Clear: block.clearedUnits, Done: verdict.Done, Stop: verdict.Stop}, nil
}

func (b *openBlock) advance(text string, clearBytes int) {
	b.held = append(b.held, text...)
	n := min(max(clearBytes-b.clearedBytes, 0), len(b.held))
	for _, r := range string(b.held[:n]) {
		b.clearedUnits += utf16.RuneLen(r)
	}
	b.clearedBytes += n
	b.held = b.held[n:]
}

func (g *gate) close(ctx context.Context, p gateCloseParams) (struct{}, error) {
	stored, _ := g.responses.LoadAndDelete(p.Response)
	if response, ok := stored.(*openResponse); ok && p.Finished {
		response.mu.Lock()
		defer response.mu.Unlock()
		response.Finish(ctx, p.Blocks)
	}
	return struct{}{}, nil
}
