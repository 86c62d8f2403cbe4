package catalog

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/builtin"
	"dshgo/dsh-rules/internal/convention"
	"dshgo/dsh-rules/internal/discover"
	"dshgo/dsh-rules/internal/rule"
	"dshgo/pkg/statefile"
)

// maxWorkspaces bounds memory and kernel watches. A workspace that falls out is read again.
const maxWorkspaces = 16

// Options configure a Store.
type Options struct {
	Config   Config
	DSHHome  string
	UserHome string // os.UserHomeDir if empty
	// Watch makes every Load after the first cheap. A process that loads once does better without.
	Watch bool
}

// Store hands out the current catalog of any workspace. It is safe for concurrent use.
type Store struct {
	config   Config
	places   discover.Places
	watch    bool
	switches *statefile.File[switches]
	builtIns func() []*rule.Rule

	mu         sync.Mutex
	workspaces *simplelru.LRU[string, *workspace]
	closing    sync.WaitGroup
}

type workspace struct {
	// turn is a mutex that a cancelled caller can stop waiting for.
	turn      chan struct{}
	files     *discover.Workspace
	catalogs  map[Agent]resolved
	effective map[*rule.Rule]*rule.Rule
}

// resolved is a catalog with what it was made from.
type resolved struct {
	catalog        *Catalog
	found          *discover.Found
	switches       *switches
	switchesDamage string
}

// NewStore reads no file yet.
func NewStore(options Options) *Store {
	home := options.UserHome
	if home == "" {
		home, _ = os.UserHomeDir()
	}
	config := options.Config
	s := &Store{
		config: config, watch: options.Watch,
		switches: statefile.New[switches](switchesPath(options.DSHHome)),
		builtIns: sync.OnceValue(readBuiltIns),
		places: discover.Places{
			Home: home, DSHHome: options.DSHHome,
			UserRulesDir:           expandHome(home, config.UserRulesDir)[0],
			PluginRoots:            expandHome(home, config.PluginRoots...),
			CopilotInstructionDirs: expandHome(home, config.CopilotInstructionDirs...),
		},
	}
	// They are then ready by the time that the first Load has read the disk.
	go s.builtIns()
	s.workspaces, _ = simplelru.NewLRU(maxWorkspaces, func(_ string, w *workspace) {
		s.closing.Go(func() {
			w.turn <- struct{}{}
			w.files.Close()
			<-w.turn
		})
	})
	return s
}

func expandHome(home string, paths ...string) []string {
	expanded := slices.Clone(paths)
	for i, written := range paths {
		if written == "~" || strings.HasPrefix(filepath.ToSlash(written), "~/") {
			if expanded[i] = filepath.Join(home, written[1:]); home == "" {
				expanded[i] = ""
			}
		}
	}
	return expanded
}

func readBuiltIns() []*rule.Rule {
	names, _ := fs.Glob(builtin.Files, "*.md")
	rules := make([]*rule.Rule, len(names))
	for i, name := range names {
		text, _ := fs.ReadFile(builtin.Files, name) // embedded, so it cannot fail
		rules[i] = convention.BuiltIn.Read(strings.TrimSuffix(name, path.Ext(name)), string(text))
		rules[i].Provider = rule.BuiltInProvider
		rules[i].Sealed()
	}
	return rules
}

// Config returns the store's configuration.
func (s *Store) Config() Config { return s.config }

// DSHHome returns the folder in which DSH keeps its state.
func (s *Store) DSHHome() string { return s.places.DSHHome }

// Close releases the watches.
func (s *Store) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.workspaces.Purge()
	s.closing.Wait()
}

// Load returns the rules of the absolute folder dir as they are now, or with "" the user's and
// the built-in ones. It returns the same pointer while nothing changed, and fails only when ctx ends.
func (s *Store) Load(ctx context.Context, dir string, agent Agent) (*Catalog, error) {
	if dir != "" {
		dir = filepath.Clean(dir)
	}
	w := s.workspace(dir)
	select {
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	found, err := w.files.Find(ctx)
	if err != nil {
		return nil, err
	}
	snapshot := s.switches.Read()
	last := w.catalogs[agent]
	now := resolved{catalog: last.catalog, found: found, switches: snapshot.Value}
	if snapshot.Problem != nil {
		now.switchesDamage = snapshot.Problem.Error()
	}
	if now == last {
		return last.catalog, nil
	}
	now.catalog = &Catalog{Dir: dir, Config: s.config, Places: s.places}
	for _, warning := range s.config.Warnings {
		now.catalog.Problems = append(now.catalog.Problems, bilingual.Of(warning))
	}
	if now.switchesDamage != "" {
		now.catalog.Problems = append(now.catalog.Problems, bilingual.New("the switches of built-in rules do not apply: %s", now.switchesDamage))
	}
	b := resolver{
		Catalog: now.catalog, agent: agent, switches: now.switches,
		before: w.effective, after: map[*rule.Rule]*rule.Rule{},
	}
	if now.switchesDamage != "" {
		b.switches = &switches{} // The decoder leaves false where it met "true" in quotes.
	}
	b.resolve(found, s.builtIns())
	w.catalogs[agent], w.effective = now, b.after
	return now.catalog, nil
}

func (s *Store) workspace(dir string) *workspace {
	s.mu.Lock()
	defer s.mu.Unlock()
	w, known := s.workspaces.Get(dir)
	if !known {
		w = &workspace{turn: make(chan struct{}, 1), files: discover.Open(dir, s.places, s.watch), catalogs: map[Agent]resolved{}}
		s.workspaces.Add(dir, w)
	}
	return w
}
