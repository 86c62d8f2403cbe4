package toolchain

import (
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const linterVersion = "v2.16.0"

// GolangciLint returns the path of golangci-lint. It is built here, since it reads only the
// versions of Go that the compiler which built it knew.
func GolangciLint() (string, error) {
	dir := Cache("golangci-lint-" + linterVersion + "-" + version.Lang(runtime.Version()))
	err := fetch("and building golangci-lint", dir, func() error {
		cmd := exec.Command("go", "install", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@"+linterVersion)
		cmd.Env = append(os.Environ(), "GOBIN="+dir)
		return Run(cmd)
	})
	if err != nil {
		return "", err
	}
	return exec.LookPath(filepath.Join(dir, "golangci-lint"))
}
