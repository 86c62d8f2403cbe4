package glob

import (
	"slices"
	"strings"
	"testing"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct{ patterns, takes, leaves string }{
		{"*.ts", "a.ts web/a/b.ts A.TS /elsewhere/a.ts", "a.tsx ts"},
		{"**/foo.ts", "foo.ts a/foo.ts", "barfoo.ts"},
		{"src/*.go", "src/a.go", "src/x/a.go lib/src/a.go /src/a.go"},
		{"src/**/*.{ts,{js,mjs}}", "src/a.ts src/x/y/a.mjs", "src/a.go"},
		{"{*.md,docs/**}", "x/a.md docs/a.png", "x/docs/a.png"},
		{"/*.json", "a.json", "x/a.json"},
		{"./main.go", "main.go", "x/main.go"},
		{"/home/u/p/src/**", "src/a.go", "lib/a.go"},
		{"**/u/**", "u/a.go", "a.go"},
		{"src/api", "src/api src/api/x/a.go", "src/apiary/a.go"},
		{"docs/", "docs/a.md x/docs/a.md", "docs"},
		{"Makefile", "Makefile tools/Makefile", "Makefile.am"},
		{"**.json **manifest.xml", "a/b.json a/app-manifest.xml", "a.xml"},
		{"**/*.(ts|tsx)", "a/b.tsx", "a/b.js"},
		{`src\**\*.cs`, "src/a/b.cs", "b.cs"},
		{"app/[id]/*.tsx", "app/[id]/page.tsx app/i/page.tsx", "app/x/page.tsx"},
		{"app/(auth)/**", "app/(auth)/page.tsx", "app/auth/page.tsx"},
		{"*.ts !*.d.ts", "a.ts", "a.d.ts"},
		{"!vendor/**", "a.go", "vendor/a.go"},
		{"文档/**", "文档/说明.md", "说明.md"},
		{"caf\u00e9/** re\u0301sume\u0301/**", "cafe\u0301/a.md r\u00e9sum\u00e9/a.md", "cafe/a.md"},
		{"[oops", "", "[oops o"},
	} {
		set := Compile(strings.Fields(c.patterns), false)
		for path := range strings.FieldsSeq(c.takes) {
			if !set.Match("/home/u/p", path) {
				t.Errorf("%s misses %s", c.patterns, path)
			}
		}
		for path := range strings.FieldsSeq(c.leaves) {
			if set.Match("/home/u/p", path) {
				t.Errorf("%s takes %s", c.patterns, path)
			}
		}
	}
	if !Compile([]string{"src/*.go"}, true).Match("/p", "lib/src/a.go") {
		t.Error("a pattern of VS Code does not start at any depth")
	}
}

// Each of these would take years if wildcards backtracked into one another.
func TestWildcardsDoNotMultiply(t *testing.T) {
	for pattern, name := range map[string]string{
		strings.Repeat("**/a/", 40) + "b/*": strings.Repeat("a/", 100) + "c",
		strings.Repeat("*a", 40) + "b*":     strings.Repeat("a", 200),
	} {
		if Compile([]string{pattern}, false).Match("/p", name) {
			t.Errorf("%s matches", pattern)
		}
	}
}

func TestValidateRefuses(t *testing.T) {
	for _, pattern := range []string{"*.{ts", "a}", "[a", strings.Repeat("{a,b}", 40), strings.Repeat("a", 5000)} {
		if Validate(pattern) == nil {
			t.Errorf("%.30s is taken", pattern)
		}
	}
}

func TestUnder(t *testing.T) {
	for written, want := range map[string]string{
		"**": "svc/**", "*.go": "svc/**/*.go", "src/*.go": "svc/src/*.go", "/a.go": "svc/a.go", "svc/x/**": "svc/x/**", "!*.md": "!svc/**/*.md",
	} {
		if got := Under("svc", written); got != want {
			t.Errorf("%s became %s, want %s", written, got, want)
		}
	}
	if !Compile([]string{Under("[id]", "*.go")}, false).Match("/p", "[id]/a.go") {
		t.Error("a folder's name was read as a pattern")
	}
}

func FuzzReachBoundsMatch(f *testing.F) {
	f.Add("src/{a,b}/**/*.{go,ts}", "src/a/x.go")
	f.Add("docs", "x/docs/a.md")
	f.Add("a/[b]/(c|d).md", "a/[b]/c.md")
	f.Fuzz(func(t *testing.T, pattern, name string) {
		set := Compile([]string{pattern}, false)
		folder, extensions := set.Reach()
		if name = strings.ToLower(name); !set.Match("/p", name) || strings.HasPrefix(name, "/") {
			return
		}
		if !strings.HasPrefix(name+"/", folder) || !slices.ContainsFunc(extensions, func(e string) bool { return strings.HasSuffix(name, e) }) {
			t.Errorf("%q takes %q, beyond its reach of %q %q", pattern, name, folder, extensions)
		}
	})
}
