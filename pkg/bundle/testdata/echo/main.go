// Command echo prints its arguments, and exits with their number.
package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Printf("%q", os.Args[1:])
	os.Exit(len(os.Args) - 1)
}
