package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/cliapp"
	"dshgo/pkg/profile"
)

// configFlag is the flag that sets one config key.
type configFlag struct {
	key  string
	flag cli.Flag
	read func(c *cli.Context, name string) (any, error)
}

func configFlags() []configFlag {
	defaults := catalog.DefaultConfig()
	ttsr := defaults.TTSR
	text := func(key, name, usage, fallback string) configFlag {
		return configFlag{key, &cli.StringFlag{Name: name, Usage: key + ": " + usage, DefaultText: fallback}, readText}
	}
	onOff := func(key, name, usage string) configFlag {
		return configFlag{key, text(key, name, "turn "+usage+" `on|off`", "on").flag, readOnOff}
	}
	number := func(key, name, usage string, fallback int) configFlag {
		return configFlag{key, &cli.IntFlag{Name: name, Usage: key + ": " + usage, Value: fallback}, readNumber}
	}
	list := func(key, name, usage string, read func(*cli.Context, string) (any, error)) configFlag {
		return configFlag{key, cliapp.ListFlag(name, key+": "+usage), read}
	}
	userRules := text("userRulesDir", "user-rules-dir", "the `DIR` that holds your own rules/ and RULES.md", defaults.UserRulesDir)
	userRules.read = readPath
	return []configFlag{
		onOff("enabled", "enabled", "the whole plugin"),
		userRules,
		list("pluginRoots", "plugin-root", "a `DIR` whose rules/ applies in every project", readPaths),
		list("copilotInstructionDirs", "copilot-instruction-dir", "another `DIR` of Copilot instructions", readPaths),
		number("alwaysBudget", "always-budget", "`BYTES` of always-on text in the prompt", defaults.AlwaysBudget),
		number("attachBudget", "attach-budget", "`BYTES` of rule text attached for one file", defaults.AttachBudget),
		onOff("ttsr.enabled", "stream-rules", "the checking of output and tool calls"),
		text("ttsr.interruptMode", "interrupt-mode", "the `MODE` of a rule that names none: "+strings.Join(rule.ModeNames(), ", "), string(ttsr.InterruptMode)),
		text("ttsr.contextMode", "context-mode", "`discard|keep` the text before an interruption", ttsr.ContextMode),
		text("ttsr.repeatMode", "repeat-mode", "how often a rule fires: `always|once|after-gap`", ttsr.RepeatMode),
		number("ttsr.repeatGap", "repeat-gap", "the `GAP` of after-gap", ttsr.RepeatGap),
		onOff("ttsr.builtinRules", "builtin-rules", "all built-in rules"),
		list("ttsr.disabledRules", "disabled-rule", "the `NAME` of a rule to turn off", readList),
		list("ttsr.modeOverrides", "mode-override", "one rule's interrupt mode, as `NAME=MODE`", readList),
		text("ttsr.judge", "judge", "whether a model judges question rules: `auto|on|off`", ttsr.Judge),
		text("ttsr.judgeProvider", "judge-provider", "the judge's `PROVIDER`", "the conversation's"),
		text("ttsr.judgeModel", "judge-model", "the judge's `MODEL`", "the conversation's"),
		number("ttsr.holdBack", "hold-back", "the most `BYTES` held back while a match is undecided", ttsr.HoldBack),
		number("ttsr.maxRetries", "max-retries", "the most `RETRIES` after interruptions", ttsr.MaxRetries),
	}
}

func readText(c *cli.Context, name string) (any, error)   { return c.String(name), nil }
func readNumber(c *cli.Context, name string) (any, error) { return c.Int(name), nil }
func readList(c *cli.Context, name string) (any, error)   { return c.StringSlice(name), nil }

func readOnOff(c *cli.Context, name string) (any, error) {
	switch strings.ToLower(c.String(name)) {
	case "on", "true":
		return true, nil
	case "off", "false":
		return false, nil
	}
	return nil, cliapp.Usagef("--%s takes on or off, not %q", name, c.String(name))
}

func readPath(c *cli.Context, name string) (any, error) { return folderOf(name, c.String(name)) }

func readPaths(c *cli.Context, name string) (any, error) {
	var dirs []string
	for _, given := range c.StringSlice(name) {
		dir, err := folderOf(name, given)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs, nil
}

// folderOf refuses "", which an unset shell variable gives and which would mean the working directory.
func folderOf(name, given string) (string, error) {
	if given == "" {
		return "", cliapp.Usagef("--%s needs a folder", name)
	}
	return cliapp.ProjectDir(given)
}

func setupCommand() *cli.Command {
	options := configFlags()
	var flags []cli.Flag
	for _, option := range options {
		flags = append(flags, option.flag)
	}
	return cliapp.SetupCommand(cliapp.Setup{
		Row:   rowID,
		Flags: flags,
		Description: cliapp.Describe(
			"Sets keys of the plugin's config in the profile's cordis.patch.yml, after a backup. Other keys stay.\n"+
				"The repeats of a flag make up the whole new list. With no flag, it shows the config.",
			"dsh-rules setup --interrupt-mode tool-only --judge off",
			"dsh-rules setup --profile headless --plugin-root ~/team-rules",
			"dsh-rules setup --unset ttsr.judge"),
		Settings: func(c *cli.Context) ([]profile.Setting, error) { return settingsOf(c, options) },
		After:    describeConfig,
	})
}

func settingsOf(c *cli.Context, options []configFlag) ([]profile.Setting, error) {
	var settings []profile.Setting
	for _, option := range options {
		name := option.flag.Names()[0]
		if !c.IsSet(name) {
			continue
		}
		value, err := option.read(c, name)
		if err != nil {
			return nil, err
		}
		setting := profile.Setting{Key: option.key, Value: value}
		if fault := faultOf(setting); fault != "" {
			return nil, cliapp.Usagef("--%s: %s", name, fault)
		}
		settings = append(settings, setting)
	}
	return settings, nil
}

// faultOf asks the plugin's own parser, so that setup accepts exactly what the plugin does.
func faultOf(setting profile.Setting) string {
	value := setting.Value
	for _, key := range slices.Backward(strings.Split(setting.Key, ".")) {
		value = map[string]any{key: value}
	}
	raw, _ := json.Marshal(value) // Strings, numbers and lists of strings always encode.
	config, _ := catalog.ParseConfig(raw)
	if len(config.Warnings) == 0 {
		return ""
	}
	fault, _, _ := strings.Cut(strings.TrimPrefix(config.Warnings[0], "config: "), "; using ")
	return fault
}

func describeConfig(_ *cli.Context, _ profile.Profile, _, row profile.Row) ([]string, error) {
	config, err := catalog.ParseConfig(row.Config)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", row.Source, err)
	}
	lines := []string{"Config: " + string(row.Config)}
	if string(row.Config) == "{}" {
		lines = []string{"Config: the defaults"}
	}
	for _, warning := range config.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	return lines, nil
}
