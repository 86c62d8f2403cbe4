package fuzzy

import (
	"flag"
	"path"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func score(typed, file string) int {
	dir, name := path.Split(file)
	scope, ok := Parse(typed).In(dir)
	if !ok {
		return 0
	}
	return scope.Score(name)
}

func TestRanksBestFirst(t *testing.T) {
	for typed, files := range map[string][]string{
		"log":      {"a/log", "a/log.go", "a/login.go", "a/catalog_log.go", "a/catalog.go", "logs/a.txt", "l_o_g.go", "xlxoxg.c", "lib/oauth/a.go"},
		"auth/log": {"auth/login.go", "src/auth/login.go", "src/authz/v1/login.go", "a/u/t/h/login.go"},
		"登录":       {"登录.md", "登录页.md", "用户登录.md", "登记记录.md"},
	} {
		for i := 1; i < len(files); i++ {
			if better, worse := score(typed, files[i-1]), score(typed, files[i]); better <= worse || worse == 0 {
				t.Errorf("%q: %s scores %d, %s scores %d", typed, files[i-1], better, files[i], worse)
			}
		}
	}
}

func TestMatchesExactlyThePathsThatHoldTheCharactersInOrder(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "3000")
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.StringMatching(`[ab后端./]{0,4}`).Draw(t, "typed")
		file := rapid.StringMatching(`([ab后端.]{1,3}/){0,3}[ab后端.]{1,4}`).Draw(t, "file")
		var pattern strings.Builder
		for _, r := range typed {
			pattern.WriteString(".*" + regexp.QuoteMeta(string(r)))
		}
		if got, want := score(typed, file) > 0, regexp.MustCompile(pattern.String()).MatchString(file); got != want {
			t.Fatalf("matched: %v, want %v", got, want)
		}
	})
}

func FuzzAPathMatchesItself(f *testing.F) {
	f.Add("auth/log", "src/auth/登录.go")
	f.Add("\xff/", "a\xef\xbf\xbd/\xffb")
	f.Fuzz(func(t *testing.T, typed, file string) {
		if own := score(file, file); own == 0 || score(typed, file) < 0 {
			t.Errorf("%q scores %d for itself and %d for %q", file, own, score(typed, file), typed)
		}
	})
}
