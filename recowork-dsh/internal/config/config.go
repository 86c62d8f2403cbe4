// Package config reads the config of the plugin's row in a DSH profile.
package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"dshgo/recowork-dsh/internal/initializer"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/roots"
)

// Name is the plugin's, its executable's and its row's.
const Name = "recowork-dsh"

// The keys of the config.
const (
	RootsKey   = "allowedRoots"
	PackageKey = "recoworkPackage"
	NpxKey     = "npxExecutable"
)

// delegationTimeout leaves time for npx to download the package on a slow line.
const delegationTimeout = 2 * time.Minute

// Config is valid, though its roots need not exist.
type Config struct {
	Roots roots.Allowed
	// Package is the npm package that init and import delegate to, or "" for the built-in templates.
	Package string
	Npx     string
	// UnknownKeys have no effect.
	UnknownKeys []string
}

// Parse takes a row's config as JSON.
func Parse(raw json.RawMessage) (Config, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(raw, &fields) != nil {
		return Config{}, errors.New("the config must be a mapping of keys to values")
	}
	var parsed Config
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		var into any
		wanted := "a string"
		switch key {
		case RootsKey:
			into, wanted = &parsed.Roots, "a list of absolute paths"
		case PackageKey:
			into = &parsed.Package
		case NpxKey:
			into = &parsed.Npx
		default:
			parsed.UnknownKeys = append(parsed.UnknownKeys, key)
			continue
		}
		if json.Unmarshal(fields[key], into) != nil {
			return Config{}, fmt.Errorf("%s must be %s, not %.80s", key, wanted, string(fields[key]))
		}
	}
	parsed.Npx = cmp.Or(parsed.Npx, "npx")
	if err := CheckPackage(parsed.Package); err != nil {
		return Config{}, fmt.Errorf("%s: %w", PackageKey, err)
	}
	return parsed, nil
}

// CheckPackage refuses what npx would take for an option, or Windows' npx.cmd for shell syntax.
func CheckPackage(spec string) error {
	if strings.HasPrefix(spec, "-") || strings.ContainsFunc(spec, unicode.IsSpace) || strings.ContainsAny(spec, `"&|<>%;`) {
		return fmt.Errorf("%q is not a package such as recowork@4.1.0", spec)
	}
	return nil
}

// Initializer returns the one in force. version is this program's.
func (c Config) Initializer(version string) initializer.Initializer {
	if c.Package != "" {
		return initializer.Npx{Executable: c.Npx, Package: c.Package, Timeout: delegationTimeout}
	}
	return initializer.Embedded{Generator: manifest.Generator{Name: Name, Version: version}}
}
