// Command benchmark takes the measurements of scripts/bench that need this module's internal
// packages. It runs the one that its argument names, with JSON on stdin and stdout.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"
)

var measurements = map[string]func() error{}

func register[In, Out any](name string, measure func(In) (Out, error)) {
	measurements[name] = func() error {
		var input In
		if err := json.NewDecoder(os.Stdin).Decode(&input); err != nil {
			return err
		}
		output, err := measure(input)
		if err != nil {
			return err
		}
		return json.NewEncoder(os.Stdout).Encode(output)
	}
}

// cpuTime returns the CPU time that all threads spend while work runs.
func cpuTime(work func()) time.Duration {
	start := processCPUTime()
	work()
	return processCPUTime() - start
}

func main() {
	if len(os.Args) != 2 || measurements[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "benchmark: run scripts/bench instead")
		os.Exit(2)
	}
	if err := measurements[os.Args[1]](); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}
