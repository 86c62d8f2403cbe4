// Package roots decides which folders the model and the cockpit may reach.
package roots

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/pkg/profile"
	"dshgo/recowork-dsh/internal/refusal"
)

// SetupCommand is how a user allows a root, in the profile that this executable is installed in.
// One that is linked from elsewhere cannot tell, and names the usual profile.
func SetupCommand() string {
	installed := profile.Profile{Name: profile.DefaultName}
	for dir, _ := os.Executable(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if found, ok := profile.At(dir); ok {
			installed = found
		}
	}
	return installed.Command("recowork-dsh", "setup", "--root", "/absolute/path/to/projects")
}

// Allowed are the configured roots. They are looked up at each use, since disks come and go.
type Allowed []string

// Open opens root if it is one of the allowed ones, however either is spelled.
func (a Allowed) Open(root string) (*confine.Root, error) {
	if len(a) == 0 {
		return nil, refusal.New("no-roots", SetupCommand(), "no folder is allowed for RecoWork yet; the user can allow one with: %s")
	}
	if wanted, err := Real(root); err == nil {
		for _, allowed := range a {
			if path, err := Real(allowed); err == nil && samePath(path, wanted) {
				// By its configured name: the caller's spelling may pass through a link that has changed since.
				return open(path)
			}
		}
	}
	return nil, refusal.New("root-not-allowed", root, "%.300q is not an allowed root; the allowed roots are %s", strings.Join(a, ", "))
}

// Real returns a configured root's absolute path, free of links.
func Real(root string) (string, error) {
	path, err := profile.ExpandHome(root)
	if err != nil {
		return "", err
	}
	if !filepath.IsAbs(path) {
		return "", refusal.New("root-not-absolute", root, "the root %q is not an absolute path")
	}
	return confine.Real(path)
}

func samePath(a, b string) bool {
	rel, inside := confine.Rel(a, b)
	return inside && rel == "."
}

// OpenConfigured opens one of the configured roots, or says why it cannot be used.
func OpenConfigured(root string) (*confine.Root, error) {
	path, err := Real(root)
	if err != nil {
		return nil, err
	}
	return open(path)
}

func open(path string) (*confine.Root, error) {
	root, err := confine.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, refusal.New("root-missing", path, "the root %s does not exist; bring it back, or run recowork-dsh setup again")
	}
	return root, err
}

// Below returns destination free of links, if that is strictly below root. It need not exist.
func Below(root *confine.Root, destination string) (string, error) {
	if !filepath.IsLocal(destination) || filepath.Clean(destination) == "." || startsAtHome(root, destination) {
		return "", refusal.New("not-below-root", destination, "the destination %.300q must be a relative path below the root, such as \"my-project\"")
	}
	rel, err := root.Resolve(destination)
	if errors.Is(err, confine.ErrOutside) || rel == "." {
		return "", refusal.New("leads-outside", destination, "the destination %q is not below the root: a link on the way leads elsewhere")
	}
	return rel, err
}

// startsAtHome knows what only a shell would expand: "~/a", "~mei/a", "$HOME/a", "%USERPROFILE%\a".
// A folder that really has such a name stays within reach, unless the name is "~".
func startsAtHome(root *confine.Root, destination string) bool {
	first, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(destination)), "/")
	if strings.IndexAny(strings.TrimSpace(first), "~～$%") != 0 {
		return false
	}
	_, err := root.Lstat(first)
	return err != nil || first == "~"
}

// OpenProject opens an existing folder below an allowed root.
func (a Allowed) OpenProject(root, destination string) (*confine.Root, error) {
	opened, err := a.Open(root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	rel, err := Below(opened, destination)
	if err != nil {
		return nil, err
	}
	project, err := opened.Sub(rel)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, refusal.New("missing", filepath.Join(opened.Path(), rel), "the folder %s does not exist")
	}
	return project, err
}
