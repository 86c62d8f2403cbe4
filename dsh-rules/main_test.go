package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"dshgo/pkg/cliapp/clitest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"dsh-rules": main}) }

func TestScripts(t *testing.T) { clitest.Run(t) }
