package initializer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/clip"
	"dshgo/recowork-dsh/internal/template"
)

const (
	maxOutputLength = 12_000
	// seedName makes the staging folder non-empty, which `rw import` demands.
	seedName = "existing-project.txt"
)

// Npx runs RecoWork's own command line in a temporary folder, and takes what it leaves there.
type Npx struct {
	Executable string
	Package    string
	Timeout    time.Duration
}

// Generate implements [Initializer].
func (n Npx) Generate(ctx context.Context, request Request) (Generated, error) {
	scratch, err := os.MkdirTemp("", "recowork-dsh-")
	if err != nil {
		return Generated{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	staging, verb := filepath.Join(scratch, "workspace"), "add"
	if err := os.Mkdir(staging, 0o755); err != nil {
		return Generated{}, err
	}
	if request.Import {
		verb = "import"
		if err := seed(staging, request); err != nil {
			return Generated{}, err
		}
	}
	output, err := n.run(ctx, scratch, "--yes", n.Package, verb, string(request.ID), "--target", template.Target, "--locale", string(request.Locale), staging)
	if err != nil {
		return Generated{}, err
	}
	generated, err := collect(staging, request)
	if err != nil {
		return Generated{}, fmt.Errorf("the workspace that %s made was refused, and nothing was written: %w", n.Package, err)
	}
	// The staging folder is gone by the time anyone reads this.
	generated.Output = strings.ReplaceAll(output, staging, ".")
	return generated, nil
}

// seed stands in for the project, whose files the package is never shown.
func seed(staging string, request Request) error {
	name := seedName
	if request.HasAgentsFile {
		name = agentsmd.FileName
	}
	return os.WriteFile(filepath.Join(staging, name), []byte("# Existing project\n"), 0o644)
}

func (n Npx) run(ctx context.Context, dir string, arguments ...string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, n.Timeout)
	defer cancel()
	var printed head
	command := exec.CommandContext(limited, n.Executable, arguments...)
	command.Dir, command.Stdout, command.Stderr = dir, &printed, &printed
	command.WaitDelay = time.Second
	cancelWithChildren(command)
	err := command.Run()
	output := clip.Ellipsis(strings.TrimSpace(strings.ToValidUTF8(string(printed), "")), maxOutputLength)
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return output, nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case limited.Err() != nil:
		err = fmt.Errorf("no answer within %s", n.Timeout)
	}
	message := fmt.Sprintf("%s --yes %s failed, and nothing was written: %v. To use the built-in templates instead, run `recowork-dsh setup --unset recoworkPackage`", n.Executable, n.Package, err)
	return "", errors.New(strings.TrimSpace(message + "\n" + output))
}

// head keeps as much of a stream as can be shown.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	*h = append(*h, data[:min(len(data), 4*maxOutputLength-len(*h))]...)
	return len(data), nil
}
