package template

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A dead link or path in a method sends the agent looking for a file that is not there.
func TestEveryReferenceResolves(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^)]+)\)`)
	paths := regexp.MustCompile("`([^`]+/[^`]+\\.md)`")
	for _, id := range []ID{IdeaToProject, Learning, WebDesign} {
		for _, locale := range []Locale{English, Chinese} {
			choice := Choice{id, locale}
			files, err := choice.Files()
			if err != nil {
				t.Fatal(err)
			}
			mustExist := func(from, name string) {
				if name != "" && !slices.ContainsFunc(files, func(file File) bool { return file.Path == name }) {
					t.Errorf("%v: %s refers to %s", choice, from, name)
				}
			}
			layout := choice.Layout()
			for _, name := range slices.Concat(layout.Documents, layout.Methods, []string{layout.Plan, layout.Index, "AGENTS.md"}) {
				mustExist("the layout", name)
			}
			for _, file := range files {
				for _, link := range links.FindAllStringSubmatch(string(file.Data), -1) {
					target, _ := url.PathUnescape(link[1])
					mustExist(file.Path, path.Join(path.Dir(file.Path), target))
				}
				for _, named := range paths.FindAllStringSubmatch(string(file.Data), -1) {
					mustExist(file.Path, named[1])
				}
				if chinese := strings.Contains(string(file.Data), "。"); chinese != (locale == Chinese) && strings.Contains(string(file.Data), ". ") {
					t.Errorf("%v: %s is in the other language", choice, file.Path)
				}
			}
		}
	}
}
