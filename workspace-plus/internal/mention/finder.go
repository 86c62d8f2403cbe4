package mention

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"dshgo/pkg/gitwalk"
)

// These two bound what the listings hold of memory and of the system's watches.
const (
	mostFolders = 8
	idleTime    = 10 * time.Minute
)

// Finder completes mentions. It keeps the listings of the folders searched lately, and brings one
// up to date at each search. It is safe for concurrent use.
type Finder struct {
	mutex  sync.Mutex
	recent *simplelru.LRU[string, *folder]
}

// folder is the listing of one directory tree.
type folder struct {
	root   string
	expiry *time.Timer

	mutex   sync.Mutex
	tree    *gitwalk.Tree // nil once the folder is dropped
	listing *listing
}

// NewFinder returns a Finder that has listed nothing yet.
func NewFinder() *Finder {
	recent, _ := simplelru.NewLRU(mostFolders, func(_ string, evicted *folder) { // fails only on a size below 1
		evicted.expiry.Stop()
		go evicted.drop()
	})
	return &Finder{recent: recent}
}

// Close drops every listing.
func (f *Finder) Close() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.recent.Purge()
}

type outcome struct {
	listing *listing
	err     error
}

// refresh brings a folder's listing up to date in the background. A walk that has begun outlives
// ctx, which ends with the keystroke: the next key needs the same walk.
func (f *Finder) refresh(ctx context.Context, root string) <-chan outcome {
	folder, done := f.open(root), make(chan outcome, 1)
	go func() {
		listed, err := folder.list(ctx)
		done <- outcome{listed, err}
	}()
	return done
}

func (f *Finder) list(ctx context.Context, root string) (*listing, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case result := <-f.refresh(ctx, root):
		return result.listing, result.err
	}
}

func (f *Finder) open(root string) *folder {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if opened, known := f.recent.Get(root); known {
		opened.expiry.Reset(idleTime)
		return opened
	}
	opened := &folder{root: root, tree: gitwalk.NewTree(root, gitwalk.Options{})}
	opened.expiry = time.AfterFunc(idleTime, func() {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.recent.Remove(root)
	})
	f.recent.Add(root, opened)
	return opened
}

func (d *folder) list(ctx context.Context) (*listing, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if d.tree == nil {
		walked, err := gitwalk.Walk(ctx, d.root, gitwalk.Options{})
		return newListing(walked), err
	}
	walked, changed, err := d.tree.List(context.WithoutCancel(ctx))
	if changed {
		d.listing = newListing(walked)
	}
	return d.listing, err
}

func (d *folder) drop() {
	d.mutex.Lock()
	d.tree.Close()
	d.tree, d.listing = nil, nil
	d.mutex.Unlock()
	debug.FreeOSMemory() // an idle process would otherwise hold on to it
}
