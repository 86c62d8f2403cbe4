package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/browser"
	"dshgo/scripts/internal/bench"
)

func init() { register("labels-page", benchLabelsPage) }

// benchLabelsPage times workspace-plus in the real DSH Web: @ at its endpoint, and the views in Chromium.
func benchLabelsPage(b *bench.B) {
	b.Check(dshtest.Do(func(t dshtest.T) {
		host := dshtest.New(t, dshtest.Options{Plugins: []string{labelsPlugin}, Stock: true})
		web := host.Web()
		web.Workspace(host.Project)
		label := func(name, dir string) {
			change := map[string]string{"label": name, "path": dir, "note": "订单 service, and its migrations"}
			b.Check(web.CallPlugin(labelsPlugin, "add", map[string]any{"workspace": host.Project, "change": change}, nil))
		}
		var files []string
		for _, count := range []int{10_000, 100_000} {
			var dir string
			dir, files = labelsTree(b, count)
			name := fmt.Sprint("repo", count)
			label(name, dir)
			labelsSearch(b, dir, files, func(query string) (found []string) {
				var menu struct{ Candidates []struct{ Name string } }
				b.Check(web.CallPlugin(labelsPlugin, "complete", map[string]string{"workspace": host.Project, "query": name + "/" + query}, &menu))
				for _, candidate := range menu.Candidates {
					found = append(found, candidate.Name)
				}
				return found
			})
		}

		page := browser.Open(t, web)
		labelled := 2
		for _, count := range []int{5, 50} {
			for ; labelled < count; labelled++ {
				label(fmt.Sprint("part", labelled), host.Root)
			}
			labelsViews(b, page, count)
		}
		var typing []time.Duration
		for _, file := range files[:9] {
			page.Composer().Fill("")
			shown := fmt.Sprintf("document.querySelector('[role=listbox]')?.textContent.includes(%q)", file)
			typing = append(typing, timeInPage(page, typeInPage("@repo100000/"+file), shown))
		}
		b.Note("from a key to the @ menu on screen, 100,000 files", bench.Duration(bench.Median(typing)))
	}))
}

// labelsTree makes a repository whose names are the words of real source code, ten files to a folder.
func labelsTree(b *bench.B, count int) (dir string, files []string) {
	words := strings.FieldsFunc(b.Text(bench.Go, 1<<20), func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return len(word) < 4 || len(word) > 16 })
	random := rand.New(rand.NewPCG(3, 3))
	word := func() string { return words[random.IntN(len(words))] }

	content := map[string]string{".gitignore": "node_modules/\n*.log\n/dist\n**/*.tmp.*\n"}
	taken, folders := map[string]bool{}, []string{"."}
	for len(files) < count {
		if len(files) >= 10*len(folders) {
			folders = append(folders, path.Join(folders[random.IntN(len(folders)/4+1)], strings.ToLower(word())))
		}
		file := path.Join(folders[random.IntN(len(folders))], word()+"_"+word()+[]string{".go", ".ts", ".md"}[random.IntN(3)])
		if folded := strings.ToLower(file); !taken[folded] && !strings.HasPrefix(file, "dist/") {
			taken[folded], content[file], files = true, "", append(files, file)
		}
	}
	random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	return b.Dir(content), files
}

func labelsSearch(b *bench.B, dir string, files []string, search func(query string) []string) {
	size := bench.Number(float64(len(files))) + " files"
	timed := func(query, wanted string) time.Duration {
		start := time.Now()
		found := search(query)
		took := time.Since(start)
		if len(found) == 0 || wanted != "" && !slices.Contains(found, wanted) {
			b.Failf("@%s found %q", query, found)
		}
		return took
	}
	b.Note("first @ search, "+size, bench.Duration(timed(files[0], path.Base(files[0]))))

	// Every keystroke on the way to some files: by name, by every other letter, and by folder and name.
	var warm, afterChange []time.Duration
	for i, file := range files[:30] {
		name := strings.ToLower(path.Base(file))
		var sparse []rune
		for pair := range slices.Chunk([]rune(name), 2) {
			sparse = append(sparse, pair[0])
		}
		typed := []rune([]string{name, string(sparse), strings.TrimPrefix(path.Base(path.Dir(file))+"/"+name, "./")}[i%3])
		for end := range len(typed) + 1 {
			warm = append(warm, timed(string(typed[:end]), ""))
		}
		created := fmt.Sprintf("created_%d.go", i)
		b.Check(os.WriteFile(filepath.Join(dir, path.Dir(file), created), nil, 0o644))
		afterChange = append(afterChange, timed(created, created))
	}
	b.Under("warm @ search, "+size, bench.Median(warm), 30*time.Millisecond)
	b.Under("warm @ search, "+size+", 95th percentile", bench.Percentile(warm, 95), 30*time.Millisecond)
	b.Note("@ search for a file that was just created, "+size, bench.Duration(bench.Median(afterChange)))
}

func labelsViews(b *bench.B, page *browser.Page, count int) {
	const click = "document.activeElement.click()"
	var dialog, settings []time.Duration
	for range 7 {
		page.Button("Labelled folders").Focus()
		dialog = append(dialog, timeInPage(page, click, fmt.Sprintf("document.querySelectorAll('.wsp-folders > li').length === %d", count)))
		page.Press(browser.Escape)

		page.OpenSettings("General").Button("workspace+").Focus()
		settings = append(settings, timeInPage(page, click, "document.querySelector('.wsp-settings li')"))
		page.CloseSettings()
	}
	b.Note(fmt.Sprintf("opening the dialog, %d labels", count), bench.Duration(bench.Median(dialog)))
	b.Note(fmt.Sprintf("opening the settings page, %d labels", count), bench.Duration(bench.Median(settings)))
}
