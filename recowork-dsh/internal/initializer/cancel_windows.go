package initializer

import (
	"os/exec"
	"strconv"
)

// cancelWithChildren also ends the package's own process, which npx starts.
func cancelWithChildren(command *exec.Cmd) {
	command.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run() //nolint:noctx // The context has just ended.
	}
}
