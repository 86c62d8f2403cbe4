package main

import (
	"strings"
	"testing"
)

func TestOnlyTheUnusedAppleLibrariesAreDropped(t *testing.T) {
	got := withoutAppleLibraries(strings.Fields("go.o -lresolv -framework CoreFoundation -lpthread -framework Security -lresolv -framework"))
	if want := "go.o -lpthread -framework Security -framework"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
