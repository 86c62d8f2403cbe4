package dsh

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"dshgo/pkg/dsh/internal/jsonrpc"
)

// ProtocolVersion changes whenever an older bridge could misread this side.
const ProtocolVersion = 1

// Serve runs the plugin for the bridge on the other end of in and out, until in ends or
// ctx is cancelled.
func Serve(ctx context.Context, plugin Plugin, in io.Reader, out io.Writer) error {
	conn := jsonrpc.NewConn(out)
	var features *Features

	conn.HandleInOrder("ping", func(context.Context, json.RawMessage) (any, error) { return struct{}{}, nil })
	conn.HandleInOrder("initialize", jsonrpc.Typed(func(_ context.Context, p initializeParams) (manifest, error) {
		if features != nil {
			return manifest{}, errors.New("already initialized")
		}
		if len(p.Config) == 0 || string(p.Config) == "null" {
			p.Config = json.RawMessage("{}")
		}
		started, err := plugin.Start(ctx, bridgeHost{conn}, p.Config)
		if err != nil {
			return manifest{}, err
		}
		features = &started
		return register(conn, plugin, started), nil
	}))

	err := conn.Run(ctx, in)
	if features != nil && features.Stop != nil {
		features.Stop()
	}
	if err != nil {
		return fmt.Errorf("reading from the bridge: %w", err)
	}
	return nil
}

type initializeParams struct {
	Config json.RawMessage `json:"config"`
}
