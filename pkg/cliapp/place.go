package cliapp

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"dshgo/pkg/confine"
	"dshgo/pkg/profile"
)

// ProfileFlags returns --profile and --dsh-home, which Profile reads.
func ProfileFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "profile", Usage: "the DSH profile's `NAME`", DefaultText: profile.DefaultName + ", or that of dsh plugin exec"},
		&cli.StringFlag{Name: "dsh-home", Usage: "DSH's home `DIR`", DefaultText: "$DSH_HOME, or ~/.dsh"},
	}
}

// Profile returns the profile that the flags, the working directory and the environment choose.
func Profile(c *cli.Context) (profile.Profile, error) {
	around, inProfile := enclosingProfile()
	home := c.String("dsh-home")
	if home != "" {
		var err error
		if home, err = AbsPath(home); err != nil {
			return profile.Profile{}, err
		}
	} else if inProfile {
		// $DSH_HOME may be relative to where dsh was started, which is no longer known.
		home = around.Home
	}
	home, err := profile.Home(home)
	if err != nil {
		return profile.Profile{}, err
	}
	chosen := profile.Profile{Home: home, Name: cmp.Or(c.String("profile"), around.Name, profile.DefaultName)}
	if !profile.ValidName(chosen.Name) {
		return profile.Profile{}, Usagef("%q is not a profile name: give the name of a folder in %s", chosen.Name, filepath.Join(home, "profiles"))
	}
	return chosen, nil
}

// enclosingProfile finds the profile whose folder is the working directory, as under dsh plugin exec.
func enclosingProfile() (profile.Profile, bool) {
	dir, err := os.Getwd()
	if err != nil {
		return profile.Profile{}, false
	}
	return profile.At(dir)
}

// AbsPath makes a path from the command line absolute; "" is the working directory.
// Under dsh plugin exec that is the profile's folder, not the user's, so it refuses.
func AbsPath(given string) (string, error) {
	path, err := profile.ExpandHome(given)
	if err != nil {
		return "", err
	}
	if filepath.IsAbs(path) {
		return cleaned(path)
	}
	if around, inProfile := enclosingProfile(); inProfile {
		wanted := fmt.Sprintf("%q", given)
		if given == "" {
			wanted = "the project's folder"
		}
		return "", Usagef("give %s as an absolute path: the working directory is the folder of the profile %q, as under dsh plugin exec", wanted, around.Name)
	}
	if !climbs(path) {
		return filepath.Abs(path)
	}
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return cleaned(dir + "/" + path)
}

// climbs is false on Windows, which itself takes ".." by the names alone.
func climbs(path string) bool {
	return runtime.GOOS != "windows" && strings.Contains("/"+path+"/", "/../")
}

// cleaned reads ".." as every other program does: after a link, it leads to the parent of the link's target.
func cleaned(absolute string) (string, error) {
	if !climbs(absolute) {
		return filepath.Clean(absolute), nil
	}
	end := strings.LastIndex(absolute+"/", "/../") + len("/..")
	above, err := confine.Real(absolute[:end])
	return filepath.Join(above, absolute[end:]), err
}

// ProjectDir is AbsPath for a folder that must exist.
func ProjectDir(given string) (string, error) {
	dir, err := AbsPath(given)
	if err != nil {
		return "", err
	}
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("the folder %s does not exist", dir)
	case err != nil:
		return "", err
	case !info.IsDir():
		return "", fmt.Errorf("%s is not a folder", dir)
	}
	return dir, nil
}
