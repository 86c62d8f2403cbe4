package folders

// Default is what DSH has said about its default workspace. The zero value means that it has none
// or cannot be asked, and then the one that it last reported counts.
type Default struct {
	Path string
	// Pending is set while DSH has the feature but has not answered.
	Pending bool
}

// Switch says whether a workspace's labels are in use.
type Switch struct {
	// Path is the workspace's real path.
	Path    string `json:"workspace"`
	Enabled bool   `json:"enabled"`
	// IsDefault is set for DSH's default workspace, which is off until the user opts in.
	IsDefault bool `json:"isDefault,omitempty"`
	// Pending is set when the workspace is off only because it might be the default one.
	Pending bool `json:"pending,omitempty"`
}

func (ix *index) switchOf(workspace string, known Default) Switch {
	s := Switch{Path: workspace, Enabled: true, IsDefault: ix.isDefault(workspace, known)}
	for _, key := range ix.switchKeys(workspace) {
		if on, ok := ix.file.Settings.Switches[key].(bool); ok {
			s.Enabled = on
			return s
		}
	}
	if !ix.file.Settings.DefaultEnabled && (s.IsDefault || known.Pending) {
		s.Enabled, s.Pending = false, !s.IsDefault
	}
	return s
}

func (ix *index) isDefault(workspace string, known Default) bool {
	if known.Path == "" {
		known.Path = ix.file.Settings.DefaultPath
	}
	return known.Path != "" && SamePath(known.Path, workspace)
}

func (ix *index) clearSwitch(workspace string) {
	for _, key := range ix.switchKeys(workspace) {
		delete(ix.file.Settings.Switches, key)
	}
}

// SetEnabled switches a workspace on or off. Its labels stay.
func (s *Store) SetEnabled(workspace string, known Default, on bool) (Result, error) {
	workspace = realPath(workspace)
	backup, err := s.update(workspace, func(ix *index) error {
		// A mistyped path must not pass for a workspace that was switched off.
		if err := checkFolder(fieldWorkspace, workspace); err != nil && len(ix.entryKeys(workspace))+len(ix.switchKeys(workspace)) == 0 {
			return err
		}
		ix.clearSwitch(workspace)
		settings := &ix.file.Settings
		if ix.isDefault(workspace, known) {
			settings.DefaultEnabled = on
			return nil
		}
		if settings.Switches == nil {
			settings.Switches = map[string]any{}
		}
		settings.Switches[keyOf(workspace)] = on
		return nil
	})
	return Result{Backup: backup}, err
}

// SetDefaultEnabled opts in or out for DSH's default workspace, wherever that is.
func (s *Store) SetDefaultEnabled(on bool) (Result, error) {
	backup, err := s.update("", func(ix *index) error {
		if path := ix.file.Settings.DefaultPath; path != "" {
			ix.clearSwitch(realPath(path))
		}
		ix.file.Settings.DefaultEnabled = on
		return nil
	})
	return Result{Backup: backup}, err
}

// DefaultEnabled reports whether the user has opted in for DSH's default workspace.
func (s *Store) DefaultEnabled() bool { return s.file.Read().Value.Settings.DefaultEnabled }

// RememberDefault records where DSH's default workspace is, so that the command line and headless
// runs, which have no registry to ask, treat it alike. It leaves a damaged file alone.
func (s *Store) RememberDefault(path string) error {
	if snapshot := s.file.Read(); s.problemOf(snapshot) == nil && snapshot.Value.Settings.DefaultPath != path {
		_, err := s.update("", func(ix *index) error {
			ix.file.Settings.DefaultPath = path
			return nil
		})
		return err
	}
	return nil
}

// Switch says whether the labels of the workspace at path are in use.
func (s *Store) Switch(path string, known Default) Switch {
	ix, _ := s.read()
	return ix.switchOf(realPath(path), known)
}
