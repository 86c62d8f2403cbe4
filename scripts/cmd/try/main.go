// Command try shows the plugins at work on the real DSH, with no API key.
package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"dshgo/pkg/bundle"
	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
	"dshgo/scripts/internal/demo"
	"dshgo/scripts/internal/script"
)

const usage = `Usage: scripts/try [--web] [--tarballs DIR]

Builds the plugins, installs them into a scratch DSH home, and shows each at
work on the real DSH with a scripted model. Your own DSH home is not touched.
`

func main() {
	web := flag.Bool("web", false, "then leave DSH Web open on the example project; with the real model if DEEPSEEK_API_KEY is set")
	tarballs := flag.String("tarballs", "", "install `DIR`/PLUGIN.tgz, and build nothing")
	script.Main(usage, func(args []string) error {
		if len(args) > 0 {
			script.Misuse("try takes no arguments")
		}
		return dshtest.Do(func(t dshtest.T) {
			fmt.Println("Installing the plugins into a scratch DeepSeek Harness (the first build takes a few minutes)...")
			stage := demo.NewStage(t, source(*tarballs), os.Stdout)
			stage.ProfileDir(dshtest.Headless)
			fmt.Println("DSH and the plugins are real; only the model is scripted.")
			stage.Play(bundle.Names()...)
			if *web {
				serve(t, stage)
				return
			}
			fmt.Println("\nEvery ✓ was checked in this run. To see the plugins' pages: scripts/try --web")
		})
	})
}

func source(tarballs string) dshtest.Options {
	if tarballs == "" {
		return dshtest.Options{Plugins: bundle.Names()}
	}
	var options dshtest.Options
	for _, name := range bundle.Names() {
		options.Tarballs = append(options.Tarballs, filepath.Join(tarballs, name+".tgz"))
	}
	return options
}

// serve runs DSH Web on what the scenes left behind, until it is interrupted.
func serve(t dshtest.T, stage *demo.Stage) {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	stage.RealModel = os.Getenv("DEEPSEEK_API_KEY") != ""
	stage.Model.Handle(model.Main, demo.Advise)
	stage.Model.Handle(model.Judge, func(*model.Request) model.Reply {
		return model.Fail(http.StatusBadRequest, "the scripted model cannot judge; set DEEPSEEK_API_KEY")
	})
	stage.AllowProjects(dshtest.WebProfile)
	web := stage.Web()
	web.Workspace(filepath.Join(stage.Root, "projects", "catering"))
	web.Conversation(stage.Project)

	stage.Heading("DSH Web is open at " + web.URL)
	if stage.RealModel {
		stage.Say("chat", "The model is the real one, on your DEEPSEEK_API_KEY. Ask it how to force a push.")
	} else {
		stage.Say("chat", "Send anything: the scripted model tries its force push. Set DEEPSEEK_API_KEY for the real one.")
	}
	stage.Say("rules", "Settings > Plugins > Rules")
	stage.Say("folders", "Type @design/ in the chat, or press the folder button beside it")
	stage.Say("cockpit", "The RecoWork button")
	fmt.Printf("\nPress Ctrl-C to stop. That deletes %s, with the example in it.\n", stage.Root)
	select {
	case <-interrupted.Done():
	case <-web.Exited():
		if interrupted.Err() == nil {
			t.Fatalf("DSH Web ended: %v", web.Wait())
		}
	}
}
