package initializer

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dshgo/pkg/confine"
	"dshgo/pkg/textfile"
	"dshgo/recowork-dsh/internal/agentsmd"
	"dshgo/recowork-dsh/internal/manifest"
	"dshgo/recowork-dsh/internal/template"
)

const (
	maxGeneratedFiles = 200
	maxGeneratedSize  = 1 << 20
)

// collect reads what a delegated initializer left in staging, and trusts none of it.
func collect(staging string, request Request) (Generated, error) {
	dir, err := confine.Open(staging)
	if err != nil {
		return Generated{}, err
	}
	defer func() { _ = dir.Close() }()
	found, err := manifest.Read(dir)
	if err != nil {
		return Generated{}, fmt.Errorf("it has no usable %s", manifest.FileName)
	}
	if found.Template != request.ID || found.Locale != request.Locale {
		return Generated{}, fmt.Errorf("its manifest is for %.60q in %.20q", found.Template, found.Locale)
	}

	var generated Generated
	err = fs.WalkDir(dir.OS().FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || path == seedName:
			return err
		case !entry.Type().IsRegular():
			return fmt.Errorf("%s is not a regular file", path)
		case len(generated.Files) == maxGeneratedFiles:
			return fmt.Errorf("it has more than %d files", maxGeneratedFiles)
		}
		data, err := textfile.ReadBytesIn(dir, path, maxGeneratedSize)
		if path == manifest.FileName {
			generated.Manifest = data
		} else {
			generated.Files = append(generated.Files, template.File{Path: path, Data: data})
		}
		return err
	})
	if err == nil && request.HasAgentsFile {
		err = generated.takeBlock(request.Choice)
	}
	return generated, err
}

// takeBlock keeps only the block of the AGENTS.md that was seeded.
func (g *Generated) takeBlock(choice template.Choice) error {
	if i := slices.IndexFunc(g.Files, func(file template.File) bool { return file.Path == agentsmd.FileName }); i >= 0 {
		g.Block, _ = agentsmd.Find(textfile.Decode(g.Files[i].Data))
		g.Files = slices.Delete(g.Files, i, i+1)
	}
	if !strings.HasPrefix(g.Block, agentsmd.Markers(choice).Start) {
		return errors.New("it added no RecoWork block to " + agentsmd.FileName)
	}
	return nil
}
