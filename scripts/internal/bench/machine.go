package bench

import (
	"fmt"
	"os/exec"
	"runtime"

	"github.com/shirou/gopsutil/v4/cpu"
	"github.com/shirou/gopsutil/v4/load"

	"dshgo/pkg/toolchain"
)

// machine describes where the figures were taken, leaving out what cannot be found.
func machine() string {
	text := fmt.Sprintf("Machine: %s/%s, %d cores", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	if cpus, err := cpu.Info(); err == nil && len(cpus) > 0 {
		text += " of " + cpus[0].ModelName
	}
	if average, err := load.Avg(); err == nil {
		text += fmt.Sprintf(", load %.1f", average.Load1)
	}
	text += "; " + runtime.Version()
	if node, err := toolchain.Node(); err == nil {
		if version, err := toolchain.Output(exec.Command(node, "--version")); err == nil {
			text += ", Node " + version
		}
	}
	return text + "."
}
