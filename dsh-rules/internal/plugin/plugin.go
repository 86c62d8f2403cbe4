// Package plugin offers dsh-rules' features to DSH.
package plugin

import (
	"context"
	"encoding/json"
	"log"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/enforce"
	"dshgo/dsh-rules/internal/ledger"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/dsh"
	"dshgo/pkg/profile"
)

const name = "dsh-rules"

// New returns the plugin that `dsh-rules serve` runs.
func New() dsh.Plugin {
	return dsh.Plugin{Name: name, Version: cliapp.Version, Start: start}
}

// services is what all features share.
type services struct {
	host     dsh.Host
	store    *catalog.Store
	ledger   *ledger.Ledger
	enforcer *enforce.Enforcer
}

func start(_ context.Context, host dsh.Host, rawConfig json.RawMessage) (dsh.Features, error) {
	config, err := catalog.ParseConfig(rawConfig)
	if err != nil {
		return dsh.Features{}, err
	}
	home, err := profile.Home("")
	if err != nil {
		return dsh.Features{}, err
	}
	// A headless run shows no chat, so these would otherwise reach nobody.
	logger := log.New(log.Writer(), name+": ", 0)
	for _, warning := range config.Warnings {
		logger.Print(warning)
	}
	s := &services{
		host:   host,
		store:  catalog.NewStore(catalog.Options{Config: config, DSHHome: home, Watch: true}),
		ledger: ledger.Open(home, func(err error) { logger.Print(err) }),
	}
	s.enforcer = enforce.New(s.store, s.ledger.Record)

	features := dsh.Features{
		Methods:      s.methods(),
		Commands:     []dsh.Command{s.rulesCommand()},
		SettingsCard: name,
		Stop: func() {
			if err := s.ledger.Close(); err != nil {
				logger.Print(err)
			}
		},
	}
	if config.Enabled {
		features.Tools = []dsh.Tool{s.ruleTool()}
		features.Prompts = []dsh.Prompt{{Name: name, Order: 200, Text: s.prompt}}
		features.BeforeStep, features.TurnEnd = s.beforeStep, s.turnEnd
		features.Gate, features.BeforeTool = s.gate, s.beforeTool
	}
	return features, nil
}
