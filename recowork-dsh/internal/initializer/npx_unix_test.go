//go:build unix

package initializer

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"dshgo/recowork-dsh/internal/template"
)

// The calls that succeed are in testdata/script/delegation.txtar.
func TestTimeoutEndsThePackageToo(t *testing.T) {
	dir := t.TempDir()
	npx, pipe := filepath.Join(dir, "npx"), filepath.Join(dir, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(npx, []byte("#!/bin/sh\n(echo started; exec sleep 600) >'"+pipe+"' &\nwait\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	// The pipe ends only when the grandchild that holds it has gone.
	heard := make(chan string)
	go func() {
		file, _ := os.Open(pipe)
		defer file.Close()
		data, _ := io.ReadAll(file)
		heard <- string(data)
	}()
	_, err := Npx{Executable: npx, Package: "recowork@4.1.0", Timeout: 2 * time.Second}.Generate(t.Context(), Request{ID: template.WebDesign, Locale: template.English})
	if err == nil || !strings.Contains(err.Error(), "no answer within 2s") {
		t.Errorf("got %v", err)
	}
	select {
	case said := <-heard:
		if said != "started\n" {
			t.Errorf("the stand-in said %q", said)
		}
	case <-time.After(30 * time.Second):
		t.Error("the package's process outlived the timeout")
	}
}
