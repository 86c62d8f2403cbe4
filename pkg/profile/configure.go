package profile

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"dshgo/pkg/statefile"
)

// Outcome is what Configure did.
type Outcome struct {
	Before, After Row
	Changed       bool
	// Backup is the path of the old patch, if one was replaced.
	Backup string
}

// Configure applies edit to the profile's patch, after a backup. Every byte
// outside the changed keys stays, and an edit that changes nothing writes nothing.
func (p Profile) Configure(edit Edit) (Outcome, error) {
	if !exists(p.PatchPath()) && !exists(p.manifestPath()) {
		return Outcome{}, fmt.Errorf("the profile %q does not exist in %s. Installing the plugin creates it. %s", p.Name, p.Home, p.InstallHint(edit.Row))
	}
	home, err := readPatch(p.homePatchPath())
	if err != nil {
		return Outcome{}, err
	}
	if len(edit.Settings) > 0 && compose(edit.Row, home).config != nil {
		return Outcome{}, fmt.Errorf("%s sets the config of %s for every profile, so a change to this profile would have no effect; edit or remove the entry there", home.path, edit.Row)
	}
	var outcome Outcome
	bundles := p.bundlePatches(edit.Row)
	outcome.Backup, err = rewriteFile(p.PatchPath(), edit.Row, func(raw []byte) ([]byte, error) {
		old, err := parseForEditing(p.PatchPath(), raw)
		if err != nil {
			return nil, err
		}
		edited, err := edit.apply(old, bundles)
		if err != nil {
			return nil, err
		}
		var beforeErr, afterErr error
		outcome.Before, beforeErr = compose(edit.Row, append(bundles, old, home)...).row()
		outcome.After, afterErr = compose(edit.Row, append(bundles, edited, home)...).row()
		outcome.Changed = !bytes.Equal(edited.raw, raw)
		return edited.raw, errors.Join(beforeErr, afterErr)
	})
	return outcome, err
}

var errUTF16 = errors.New("it is saved as UTF-16, and DSH reads only UTF-8")

func isUTF16(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
}

// parseForEditing accepts the commonest slip, entries added below a new profile's "[]".
func parseForEditing(path string, raw []byte) (*patch, error) {
	if isUTF16(raw) {
		return nil, fmt.Errorf("%s %w: %w", path, ErrBadPatch, errUTF16)
	}
	parsed, err := parsePatch(path, raw)
	if err != nil {
		if repaired, repairErr := parsed.withoutPlaceholder(); repairErr == nil {
			return repaired, nil
		}
	}
	return parsed, err
}

// rewriteFile replaces a file with what change makes of it, under a lock and
// after a backup. If the file does not then read back as written, it is restored.
func rewriteFile(path, owner string, change func(raw []byte) ([]byte, error)) (backup string, err error) {
	var old, content []byte
	plan := func() (needed bool, err error) {
		if old, err = readPatchBytes(path); err == nil {
			content, err = change(old)
		}
		return err == nil && !bytes.Equal(content, old), err
	}
	// Planning before locking lets a refusal or a repeat leave no trace, and work in a read-only home.
	if needed, err := plan(); !needed {
		return "", err
	}
	unlock, err := statefile.Lock(path)
	if err != nil {
		return "", err
	}
	defer unlock()
	if needed, err := plan(); !needed {
		return "", err
	}
	if old != nil {
		if backup, err = statefile.Backup(path, owner, old); err != nil {
			return "", err
		}
	}
	if err := statefile.WriteAtomic(path, content, 0o644); err != nil {
		return backup, err
	}
	if written, err := readPatchBytes(path); err != nil || !bytes.Equal(written, content) {
		return backup, errors.Join(fmt.Errorf("%s did not read back as written, so the change was undone", path), err, restore(path, old))
	}
	return backup, nil
}

func restore(path string, old []byte) error {
	if old == nil {
		return os.Remove(path)
	}
	return statefile.WriteAtomic(path, old, 0o644)
}
