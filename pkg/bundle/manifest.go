package bundle

import (
	"bytes"
	"encoding/json"
	"fmt"
)

type manifest struct {
	Name        string            `json:"name"`
	Version     string            `json:"version"`
	Private     bool              `json:"private,omitempty"`
	Description string            `json:"description"`
	Keywords    []string          `json:"keywords"`
	License     string            `json:"license"`
	Repository  map[string]string `json:"repository,omitempty"`
	Type        string            `json:"type"`
	Exports     map[string]string `json:"exports"`
	Bin         map[string]string `json:"bin"`
	Files       []string          `json:"files"`
	Engines     map[string]string `json:"engines"`
	DSH         map[string]any    `json:"dsh"`
	Bridge      bridgeSettings    `json:"bridge,omitzero"`
	Scripts     map[string]string `json:"scripts,omitempty"`
}

type bridgeSettings struct {
	WhenDown string `json:"whenDown"`
}

func (p Plugin) manifest() manifest {
	return manifest{
		Name:        PackageName(p.Name),
		Version:     Version,
		Description: p.Description,
		Keywords:    []string{"dsh", "dsh-plugin", "deepseek-harness"},
		License:     "MIT",
		Type:        "module",
		// Without ./package.json, DSH skips the browser half in silence.
		Exports: map[string]string{".": "./" + hostScript, "./client": "./" + clientScript, "./package.json": "./package.json"},
		Bin:     map[string]string{p.Name: launcherScript},
		Files:   []string{"bin", "lib", patchFile},
		// A peer dependency on DSH would make newer versions refuse the bundle.
		Engines: map[string]string{"dsh": ">=0.1.0-rc.8", "node": ">=26"},
		DSH: map[string]any{
			"bundle": map[string]string{"patch": "./" + patchFile},
			"client": map[string]string{"platform": "web"},
		},
		Bridge: bridgeSettings{WhenDown: p.WhenDown},
	}
}

const patchFile = "cordis.patch.yml"

func (p Plugin) manifestFiles(m manifest) (Files, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(m)
	patch := fmt.Appendf(nil, "- insert:\n    - id: %s\n      name: %q\n      config: {}\n", p.Name, m.Name)
	return Files{"package.json": text.Bytes(), patchFile: patch}, err
}

// SourceManifests returns the package.json and cordis.patch.yml that are
// committed in the plugin's folder. Unlike a tarball's, this package.json has
// a script, which builds the bundle when it is installed from a git URL.
func (p Plugin) SourceManifests() (Files, error) {
	m := p.manifest()
	m.Scripts = map[string]string{"prepare": "go run -trimpath=false ../scripts/cmd/pack --no-tarball " + p.Name}
	return p.manifestFiles(m)
}
