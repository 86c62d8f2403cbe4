package main

import (
	"fmt"
	"strings"

	"golang.org/x/mod/semver"

	"dshgo/pkg/bundle"
	"dshgo/pkg/toolchain"
)

// publish skips what is published already, so a run that failed half way can
// be repeated. In a workflow, npm signs in by itself with the job's OIDC token.
func (r release) publish() error {
	tag := "latest"
	if semver.Prerelease("v"+bundle.Version) != "" {
		tag = "next"
	}
	for _, plugin := range r.plugins {
		spec := bundle.PackageName(plugin.Name) + "@" + bundle.Version
		version, err := toolchain.NPM("view", "--prefer-online", spec, "version")
		if err != nil && !strings.Contains(err.Error(), "code E404") {
			return err
		}
		if version != "" {
			fmt.Println(spec, "is published already")
			continue
		}
		if _, err := toolchain.NPM("publish", r.tarball(plugin), "--access", "public", "--tag", tag); err != nil {
			return err
		}
		fmt.Println("published", spec)
	}
	return nil
}
