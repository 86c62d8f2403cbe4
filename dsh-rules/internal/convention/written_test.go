package convention

import (
	"slices"
	"strings"
	"testing"

	"dshgo/dsh-rules/internal/bilingual"
	"dshgo/dsh-rules/internal/rule"
)

func TestAConditionThatPlainlyIsARegex(t *testing.T) {
	for header, want := range map[string]string{
		`[0-9]`:                  `[0-9]`,
		`[\u4e00-\u9fff] # CJK`:  `[\u4e00-\u9fff]`,
		`[^\x00-\x7F]`:           `[^\x00-\x7F]`,
		`[a-zA-Z0-9_.]`:          `[a-zA-Z0-9_.]`,
		`[一-龥]`:                  `[一-龥]`,
		`[，。]`:                   `[，。]`,
		`[“”‘’]`:                 `[“”‘’]`,
		`“|”`:                    `“|”`,
		`['0-9']`:                `0-9`,
		`[console\.log]`:         `console\.log`,
		`[a-b-test, api-key]`:    "a-b-test\napi-key",
		`‘zebra’`:                `zebra`,
		`‘don’t’ # why`:          `don’t`,
		`[‘a{1,2},b’, “c”]`:      "a{1,2},b\nc",
		`'a #b'`:                 `a #b`,
		`/tmp/`:                  `/tmp/`,
		`\/zebra\/`:              `\/zebra\/`,
		`'@mui/.*'`:              `@mui/.*`,
		"'@mui/*'\nscope: text":  `@mui/*`,
		`lodash/.*`:              `lodash/.*`,
		`/Users/.*`:              `/Users/.*`,
		`/home/[a-z]*`:           `/home/[a-z]*`,
		`api/v[12]`:              `api/v[12]`,
		`issues/[0-9]{4}`:        `issues/[0-9]{4}`,
		`example.com/pkg/err.*`:  `example.com/pkg/err.*`,
		`(gen/a*.go)`:            `(gen/a*.go)`,
		"io/util.*\nglobs: a.go": `io/util.*`,
		"bin/rm.*\nscope: bash":  `bin/rm.*`,

		"lodash/fp.*\nscope: tool:write(*.ts)": `lodash/fp.*`,
		"'.*'\nscope: tool:web_search":         `.*`,
		"'.*'\nquestion: Is it rude?":          `.*`,
	} {
		if r := read(Native, "condition: "+header); strings.Join(r.Conditions, "\n") != want || len(r.Warnings) > 0 {
			t.Errorf("%q gives %q with %q", header, r.Conditions, r.Warnings)
		}
	}
}

func TestAConditionThatIsAPath(t *testing.T) {
	for _, header := range []string{
		"gen/**", "secrets/*", "config/.env.*", "db/[0-9]*.sql", "src/{a,b}.ts", "src/a.*.ts", "/dist/*",
		"gen/*.go\nscope: tool:write(*.go)", "secrets/*\nscope: tool:write(secrets/*)", "secrets/*\nscope: tool:read",
		"dist/*\nscope: tool:write(dist/**)", "'**/@generated/*'",
	} {
		if r := read(Native, "condition: "+header); !r.GuardsOnlyPaths() || !strings.Contains(r.Warnings[0].EN, "put it in parentheses") {
			t.Errorf("%q gives %q with %q", header, r.Conditions, r.Warnings)
		}
	}
}

func TestARegexThatCouldBeAPathIsPointedOut(t *testing.T) {
	for _, condition := range []string{"@generated/*", "db/migrations/[0-9]*", "config.dev/*"} {
		if r := read(Native, "condition: '"+condition+"'"); r.GuardsOnlyPaths() || len(r.Warnings) != 1 {
			t.Errorf("%q gives %q with %q", condition, r.Conditions, r.Warnings)
		}
	}
}

func TestTheFilesOfAScope(t *testing.T) {
	files := []string{"src/a.ts", "a.js", "a.d.ts", "a.go"}
	for list, want := range map[string]string{
		"*.ts, *.js": "src/a.ts a.js a.d.ts", `"*.js", '*.go'`: "a.js a.go", `"*.js,*.go"`: "a.js a.go", "*.js|*.go": "a.js a.go",
		".ts": "src/a.ts a.d.ts", ".d.ts，.go": "a.d.ts a.go", "**.ts, !*.d.ts": "src/a.ts", "!*.ts, !*.js": "a.go",
		"src/, *.{go,rs}": "src/a.ts a.go", "*.+(js|go)": "a.js a.go", "*.[j]s?(x)": "a.js", "*.[j|c]s": "a.js",
	} {
		r := read(Native, "condition: x\nscope: tool:write("+list+")")
		got := slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			return !r.Covers(rule.Subject{Source: rule.Tool, Tools: rule.Writing(), Path: file, Root: "/p"})
		})
		if strings.Join(got, " ") != want || len(r.Warnings) > 0 {
			t.Errorf("%s covers %q, with %q", list, got, r.Warnings)
		}
	}
}

func TestAWarningNamesTheCure(t *testing.T) {
	const logs = "astCondition: console.log($$$)\n"
	for _, c := range []struct {
		header, cure string
		fault        bool
	}{
		{"condition: [aeiou]", "write '[aeiou]'", false},
		{"condition: zebra #no stripes", "put a space after #", false},
		{"condition:\n  - zebra #no", "put a space after #", false},
		{"condition: /zebra/", "write /x/i as", false},
		{"condition: /colou?r/", "write /x/i as", false},
		{`condition: '\p{Han}'`, `[\u4e00-\u9fff]`, false},
		{"condition: 'foo|'", "take out the stray |", true},
		{"condition: '^\\s*'\nscope: text", "name a tool or files", true},
		{"condition: 'foo|'\nscope: tool:bash", "take out the stray |", false},
		{"condition: x\nscope: tool:bash(git push*)", "put the command in condition", true},
		{"condition: x\nscope: Bash(rm:*)", "put the command in condition", true},
		{"condition: x\nscope: tool:bash(dist/**), tool:pwsh(*.ps1)", "", false},
		{"condition: x\nscope: tool:shell", "tool:bash", false},
		{"condition: x\nscope: tool:wirte(*.ts)", "tool:write", false},
		{"condition: x\nscope: tool:WebFetch", "tool:web_fetch", false},
		{"condition: x\nscope: tool:mcp__fs__write_file, tool:hash, tool:deploy, pwsh", "", false},
		{"condition: x\nscope: tool:write(*.ts *.js)", "put commas", false},
		{"condition: x\nglobs: '*.ts;*.js'", "put commas", false},
		{"condition: x\nglobs: '**/!(*.d).ts'", "a second pattern", true},
		{logs + "scope: tool:write(*.vue)", "use condition", true},
		{logs + "globs: '*.{ts,vue}'", "not .vue files", false},
		{logs + "scope: tool:write(src/**), tool:edit(*.vue)", "", false},
		{"astCondition: 'if $X != nil { $$$ }'\nglobs: '*.py'", "another language", true},
		{"astCondition: console.log($x)", "write $X", false},
		{"astCondition: f($$$args)", "write $$$ARGS", false},
		{"astCondition: ['this.$el', '$state($X)', '$scope.$apply()']", "", false},
	} {
		r := read(Native, c.header)
		warnings := strings.Join(bilingual.English(r.Warnings), "\n")
		if !strings.Contains(warnings, c.cure) || len(r.Warnings) != min(len(c.cure), 1) || (len(r.Faults) > 0) != c.fault {
			t.Errorf("%q gives %q with %d faults", c.header, warnings, len(r.Faults))
		}
	}
}

func TestAStreamRuleWithoutTextStillTellsTheModelSomething(t *testing.T) {
	if r := Native.Read("r", "---\ncondition: okapi\ndescription: Say giraffe\n---"); r.Body != "Say giraffe" || len(r.Warnings) > 0 {
		t.Errorf("%+v", r)
	}
	if r := Native.Read("r", "---\ncondition: okapi\n---"); r.Body == "" || r.Activation != rule.Stream || len(r.Warnings) != 1 {
		t.Errorf("%+v", r)
	}
}
