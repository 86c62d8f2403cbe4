package toolchain

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

const (
	pnpmPackage    = "pnpm@12.31.0"
	astGrepPackage = "@ast-grep/cli@0.51.4"
)

var nodeProgram = program{
	name: "node", versionArgs: []string{"--version"}, condaSpec: "nodejs=26",
	accepts: atLeast("v26"), wanted: "Node.js 26 or later",
}

var findNode = sync.OnceValues(nodeProgram.find)

// Node returns the path of a Node.js that is new enough.
func Node() (string, error) { return findNode() }

// NPM runs the npm of that Node.js, and returns its output.
func NPM(args ...string) (string, error) {
	node, err := Node()
	if err != nil {
		return "", err
	}
	npm := firstOnPath(filepath.Join(filepath.Dir(node), "npm"), "npm")
	if npm == "" {
		return "", errors.New("install npm and put it on PATH")
	}
	cmd := exec.Command(npm, args...)
	cmd.Env = append(os.Environ(), PathWith(filepath.Dir(node)))
	return Output(cmd)
}

// NodeEnv returns the settings under which a command finds that Node.js and pnpm.
func NodeEnv() ([]string, error) {
	node, err := Node()
	if err != nil {
		return nil, err
	}
	pnpm, err := findPNPM()
	return []string{
		PathWith(filepath.Dir(pnpm), filepath.Dir(node)),
		"pnpm_config_store_dir=" + Cache("pnpm-store"),
		"pnpm_config_update_notifier=false",
		"npm_config_update_notifier=false",
	}, err
}

func findPNPM() (string, error) {
	dir := Cache(strings.ReplaceAll(pnpmPackage, "@", "-"))
	err := fetch("pnpm", dir, func() error {
		_, err := NPM("install", "--prefix", dir, "--no-audit", "--no-fund", "--ignore-scripts", pnpmPackage)
		return err
	})
	if err != nil {
		return "", err
	}
	return platformExecutable(dir, "@pnpm/exe.*", "pnpm")
}

// platformExecutable finds name in the one package, of those that pattern matches, that was installed for this platform.
func platformExecutable(dir, pattern, name string) (string, error) {
	platforms, _ := filepath.Glob(filepath.Join(dir, "node_modules", pattern))
	if len(platforms) == 0 {
		return "", fmt.Errorf("npm has no %s for this platform", name)
	}
	return exec.LookPath(filepath.Join(platforms[0], name))
}

// NodeCommand returns a command that runs Node.js with args, under NodeEnv.
func NodeCommand(args ...string) (*exec.Cmd, error) { return underNodeEnv(Node, args) }

func underNodeEnv(find func() (string, error), args []string) (*exec.Cmd, error) {
	env, err := NodeEnv()
	if err != nil {
		return nil, err
	}
	path, err := find()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	cmd.Env = append(os.Environ(), env...)
	return cmd, nil
}

// pnpm runs pnpm in dir. No package's install script ever runs.
func pnpm(dir string, args ...string) error {
	cmd, err := underNodeEnv(findPNPM, append(args, "--ignore-scripts"))
	if err != nil {
		return err
	}
	cmd.Dir = dir
	return Run(cmd)
}

// Packages installs npm packages, given as name@version, into a cache folder
// named after label, and returns the folder. Its node_modules is flat. An
// argument that starts with a dash is passed to `pnpm add` as an option.
func Packages(label string, specs ...string) (string, error) {
	dir := Cache(label + "-" + Digest([]byte(strings.Join(specs, " "))))
	return dir, fetch(label, dir, func() error {
		if err := WriteFiles(dir, map[string]string{"package.json": `{"private":true,"type":"module"}`}); err != nil {
			return err
		}
		return pnpm(dir, append([]string{"add", "--config.node-linker=hoisted"}, specs...)...)
	})
}

// AstGrep returns the path of the ast-grep executable.
func AstGrep() (string, error) {
	dir, err := Packages("ast-grep", astGrepPackage)
	if err != nil {
		return "", err
	}
	return platformExecutable(dir, "@ast-grep/cli-*", "ast-grep")
}

// DSH returns the path of the script that is DeepSeek Harness's `dsh` command.
func DSH() (string, error) {
	files := map[string]string{}
	for _, name := range []string{"package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"} {
		data, err := os.ReadFile(Root("pkg", "toolchain", "dsh", name))
		if err != nil {
			return "", err
		}
		files[name] = string(data)
	}
	dir := Cache("dsh-" + Digest([]byte(files["pnpm-lock.yaml"])))
	err := fetch("DeepSeek Harness", dir, func() error {
		if err := WriteFiles(dir, files); err != nil {
			return err
		}
		return pnpm(dir, "install", "--frozen-lockfile")
	})
	return filepath.Join(dir, "node_modules", "@deepseek-ai", "dsh", "lib", "bin.js"), err
}

// DevPackages installs the root package.json's tools and type packages into
// the checkout's node_modules, where TypeScript and editors look for them.
func DevPackages() error {
	lock, err := os.ReadFile(Root("pnpm-lock.yaml"))
	if err != nil {
		return err
	}
	// The stamp lies inside node_modules so that the two are deleted together.
	stamp := Root("node_modules", ".installed-"+Digest(lock))
	return Locked(Cache("dev-packages"), func() error {
		if exists(stamp) {
			return nil
		}
		fmt.Fprintln(os.Stderr, "Fetching the TypeScript tools (first run only)...")
		if err := pnpm(Root(), "install", "--frozen-lockfile"); err != nil {
			return err
		}
		return os.WriteFile(stamp, nil, 0o644)
	})
}
