// Package filewatch tells a reader whether what it read may have changed.
// Answers are synchronous: a change made before the question is never missed.
package filewatch

import "time"

// A file system's clock moves in ticks, so an edit in the tick of the last one
// can leave every time stamp as it was. These are upper bounds on a tick.
const (
	fineTick   = 50 * time.Millisecond
	coarseTick = 3 * time.Second
)

// state is what one stat says about a path. It is zero where there is nothing.
type state struct {
	identity          identity
	size              int64
	mode              uint32
	modified, changed int64
	isDir             bool
	// linked marks a link, hard or symbolic, whose content can change by way of another folder.
	linked bool
}

type identity struct{ device, inode uint64 }

// Stamp remembers the state of one path, following links.
type Stamp struct {
	path    string
	state   state
	settled bool
}

// Take stamps path, which need not exist. Take the stamp before reading the path.
func Take(path string) Stamp {
	now := time.Now()
	current := stat(path)
	return Stamp{path: path, state: current, settled: outOfTick(current.modified, now) && outOfTick(current.changed, now)}
}

func outOfTick(unixNano int64, now time.Time) bool {
	tick := fineTick
	if unixNano%int64(time.Second) == 0 {
		tick = coarseTick
	}
	return now.Sub(time.Unix(0, unixNano)).Abs() > tick
}

// Changed reports whether the path may differ from when the stamp was taken.
// It is true for the zero Stamp, and for a path that was too fresh to tell.
func (s Stamp) Changed() bool {
	return !s.settled || stat(s.path) != s.state
}
