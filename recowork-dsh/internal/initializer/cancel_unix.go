//go:build unix

package initializer

import (
	"os/exec"
	"syscall"
)

// cancelWithChildren also ends the package's own process, which npx starts.
func cancelWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
