package toolchain

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/mod/semver"
)

const (
	pnpmPackage    = "pnpm@10.34.11"
	astGrepPackage = "@ast-grep/cli@0.51.3"
)

var findNode = sync.OnceValues(program{
	name: "node", versionArgs: []string{"--version"}, condaSpec: "nodejs=24",
	accepts: dshAcceptsNode, wanted: "Node.js 22.19+ or 24+",
}.find)

func dshAcceptsNode(version string) bool {
	return atLeast("v24")(version) || semver.Major(version) == "v22" && atLeast("v22.19")(version)
}

// Node returns the path of a Node.js that DSH accepts.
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
	dir := pnpmDir()
	err = fetch("pnpm", dir, func() error {
		_, err := NPM("install", "--prefix", dir, "--no-audit", "--no-fund", "--ignore-scripts", pnpmPackage)
		return err
	})
	return []string{
		PathWith(filepath.Join(dir, "node_modules", ".bin"), filepath.Dir(node)),
		"npm_config_store_dir=" + Cache("pnpm-store"),
		"npm_config_update_notifier=false",
	}, err
}

func pnpmDir() string { return Cache(strings.ReplaceAll(pnpmPackage, "@", "-")) }

// NodeCommand returns a command that runs Node.js with args, under NodeEnv.
func NodeCommand(args ...string) (*exec.Cmd, error) {
	env, err := NodeEnv()
	if err != nil {
		return nil, err
	}
	node, err := Node()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(node, args...)
	cmd.Env = append(os.Environ(), env...)
	return cmd, nil
}

// pnpm runs pnpm in dir. No package's install script ever runs.
func pnpm(dir string, args ...string) error {
	script := filepath.Join(pnpmDir(), "node_modules", "pnpm", "bin", "pnpm.cjs")
	cmd, err := NodeCommand(append([]string{script, "--ignore-scripts", "--config.confirm-modules-purge=false"}, args...)...)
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
	// The executable is in the one package that matches this platform.
	platforms, _ := filepath.Glob(filepath.Join(dir, "node_modules", "@ast-grep", "cli-*"))
	if len(platforms) == 0 {
		return "", fmt.Errorf("%s has no executable for this platform", astGrepPackage)
	}
	return exec.LookPath(filepath.Join(platforms[0], "ast-grep"))
}

// DSH returns the path of the script that is DeepSeek Harness's `dsh` command.
func DSH() (string, error) {
	files := map[string]string{}
	for _, name := range []string{"package.json", "pnpm-lock.yaml"} {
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
		if err := pnpm(Root(), "install", "--frozen-lockfile", "--prod=false"); err != nil {
			return err
		}
		return os.WriteFile(stamp, nil, 0o644)
	})
}
