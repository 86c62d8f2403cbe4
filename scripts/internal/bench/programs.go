package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
)

// once returns the folder that build has filled for key in this run.
func (b *B) once(key string, build func(dir string)) string {
	if b.built[key] == "" {
		dir := b.Dir(nil)
		build(dir)
		b.built[key] = dir
	}
	return b.built[key]
}

// Bundle returns a folder that holds a plugin's npm package, as it is shipped.
func (b *B) Bundle(plugin string) string {
	return b.once(plugin, func(dir string) {
		p, err := bundle.Named(plugin)
		b.Check(err)
		files, err := p.Package()
		b.Check(err)
		b.Check(files.WriteDir(dir))
	})
}

// Executable returns the path of a plugin's executable, as it is shipped.
func (b *B) Executable(plugin string) string {
	return filepath.Join(b.Bundle(plugin), bundle.ExecutablePath(plugin, bundle.Host()))
}

// Install gives home a web profile with the plugin in it, as doctor wants.
func (b *B) Install(plugin, home string) {
	profile, name := filepath.Join(home, ".dsh", "profiles", "web"), bundle.PackageName(plugin)
	b.Check(os.CopyFS(filepath.Join(profile, "node_modules", name), os.DirFS(b.Bundle(plugin))))
	manifest := fmt.Appendf(nil, `{"dependencies": {%q: "1"}, "dsh": {"profile": {"bundles": [%[1]q]}}}`, name)
	b.Check(os.WriteFile(filepath.Join(profile, "package.json"), manifest, 0o644))
}

// Environ returns this process's environment with home as the home folder of the user and of
// DSH, so that a measured program sees none of the user's own files.
func Environ(home string) []string {
	return append(os.Environ(), "HOME="+home, "USERPROFILE="+home, "XDG_CONFIG_HOME=",
		"DSH_HOME="+filepath.Join(home, ".dsh"), "DSH_TELEMETRY_DISABLED=1")
}

// InProcess runs one measurement of the program in <plugin>/internal/benchmark, which can
// import what this module cannot. Input and output cross as JSON.
func (b *B) InProcess(plugin, measurement string, input, output any) {
	name := "benchmark" + executableSuffix()
	dir := b.once(plugin+"/benchmark", func(dir string) {
		b.Check(toolchain.Run(exec.Command("go", "build", "-C", toolchain.Root(plugin), "-o", filepath.Join(dir, name), "./internal/benchmark")))
	})
	b.exchange(exec.Command(filepath.Join(dir, name), measurement), input, output)
}

// Node runs a TypeScript file of scripts/cmd/bench under Node.js, with an empty home folder.
// It reads input from stdin, and prints its output as a last line of JSON.
func (b *B) Node(script string, input, output any) {
	node, err := toolchain.Node()
	b.Check(err)
	// Node could strip the types itself, but would still be compiling its stripper, on other
	// threads, while the script counts CPU time.
	dir := b.once(script, func(dir string) {
		result := esbuild.Build(esbuild.BuildOptions{
			EntryPoints: []string{toolchain.Root("scripts", "cmd", "bench", script)},
			Outfile:     filepath.Join(dir, "script.mjs"),
			Bundle:      true,
			Write:       true,
			Platform:    esbuild.PlatformNode,
			Format:      esbuild.FormatESModule,
		})
		if len(result.Errors) > 0 {
			b.Failf("%s: %s", script, result.Errors[0].Text)
		}
	})
	b.exchange(exec.Command(node, filepath.Join(dir, "script.mjs")), input, output)
}

func (b *B) exchange(cmd *exec.Cmd, input, output any) {
	data, err := json.Marshal(input)
	b.Check(err)
	cmd.Stdin, cmd.Env = bytes.NewReader(data), Environ(b.Dir(nil))
	printed, err := toolchain.Output(cmd)
	b.Check(err)
	b.Check(json.Unmarshal([]byte(printed[strings.LastIndexByte(printed, '\n')+1:]), output))
}

func executableSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}
