package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"dshgo/pkg/toolchain"
)

const (
	ompPackage = "@oh-my-pi/pi-coding-agent@19.9.4"
	bunVersion = "1.5.0"
)

// OMP runs a driver of scripts/cmd/bench/omp under Bun, where it can import the peer.
// Input and output cross as they do for Node.
func (b *B) OMP(driver string, input, output any) {
	bun := "@oven/bun-" + runtime.GOOS + "-" + map[string]string{"amd64": "x64", "arm64": "aarch64"}[runtime.GOARCH]
	packages, err := toolchain.Packages("omp", ompPackage, bun+"@"+bunVersion,
		// The peer's speech and embedding models, which are large and play no part here.
		"--config.ignored-optional-dependencies=@huggingface/transformers",
		"--config.ignored-optional-dependencies=sherpa-onnx-node")
	b.Check(err)
	modules := filepath.Join(packages, "node_modules")
	drivers := b.once("omp", func(dir string) {
		b.Check(os.CopyFS(dir, os.DirFS(toolchain.Root("scripts", "cmd", "bench"))))
		b.Check(os.Symlink(modules, filepath.Join(dir, "node_modules")))
	})
	cmd := exec.Command(filepath.Join(modules, bun, "bin", "bun"+executableSuffix()), "--no-install", filepath.Join("omp", driver))
	cmd.Dir = drivers
	b.exchange(cmd, input, output)
}
