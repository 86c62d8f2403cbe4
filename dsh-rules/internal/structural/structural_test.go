package structural

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func find(t testing.TB, language Language, pattern, text string) []string {
	t.Helper()
	compiled, err := Compile(language, pattern)
	if err != nil {
		t.Fatalf("Compile(%q): %v", pattern, err)
	}
	source := NewSource(language, text)
	defer source.Close()
	spans, err := source.Find(compiled)
	if err != nil {
		t.Fatalf("Find(%q): %v", pattern, err)
	}
	var found []string
	for _, span := range spans {
		found = append(found, strings.TrimSpace(text[span.Start:span.End]))
	}
	return found
}

type findCase struct {
	language      Language
	pattern, text string
	want          []string
}

func runFindCases(t *testing.T, cases []findCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.pattern, func(t *testing.T) {
			if diff := cmp.Diff(c.want, find(t, c.language, c.pattern, c.text)); diff != "" {
				t.Errorf("in %q (-want +got):\n%s", c.text, diff)
			}
		})
	}
}

func TestPatternsDoWhatTheirAuthorMeant(t *testing.T) {
	runFindCases(t, []findCase{
		{Go, `fmt.Sprintf($$$A)`, "package p\nvar a, b = fmt.Sprintf(x), fmt.Sprintf(\"%d\", 1)", []string{`fmt.Sprintf(x)`, `fmt.Sprintf("%d", 1)`}},
		{Go, `panic($X)`, "package p\nfunc f() { panic(err) }", []string{`panic(err)`}},
		{Go, `if $C { a(); b() }`, "if ok {\n\ta()\n\tb()\n}", []string{"if ok {\n\ta()\n\tb()\n}"}},
		{Go, `if $C { return }`, "if a { // why\n\treturn\n}", []string{"if a { // why\n\treturn\n}"}},
		{Go, `InsecureSkipVerify: true`, "var c = tls.Config{InsecureSkipVerify: true}", []string{`InsecureSkipVerify: true`}},
		{Go, `case nil: $$$`, "func f() { switch x {\ncase nil: g()\ncase 1: h()\n} }", []string{"case nil: g()"}},
		{Go, `map[string]interface{}`, "var m map[string]interface{}", []string{`map[string]interface{}`}},
		{Go, `log("cost: $USD")`, `func f() { log("cost: $USD"); log("free") }`, []string{`log("cost: $USD")`}},
		{Rust, `Err(_) => $X`, "fn f() { match r { Ok(v) => v, Err(_) => 0, } }", []string{"Err(_) => 0,"}},
		{Rust, `Box<dyn $T>`, "fn f(e: Box<dyn Error>, b: Box<u8>) {}", []string{"Box<dyn Error>"}},
		{TypeScript, `f($$$, $LAST)`, "f(); f(a, b, c)", []string{"f(a, b, c)"}},
		{TypeScript, `catch ($E) {}`, "try { a() } catch (e) {}\ntry { a() } catch (e) { b() }", []string{"catch (e) {}"}},
		{TypeScript, `componentWillMount() { $$$ }`, "class A { componentWillMount() { a() } }", []string{"componentWillMount() { a() }"}},
		{TypeScript, `$NAME: any`, "class A { x: any }\nfunction f(y: any, z: string) {}", []string{"x: any", "y: any"}},
		{TypeScript, `{ shell: true }`, "spawn(cmd, { shell: true })", []string{"{ shell: true }"}},
		{TypeScript, `Promise<any>`, "let p: Promise<any>", []string{"Promise<any>"}},
		{TypeScript, `outer: while ($C) { $$$ }`, "outer: while (a) { b() }", []string{"outer: while (a) { b() }"}},
		{Python, `except: $$$`, "try:\n    a()\nexcept:\n    pass\n", []string{"except:\n    pass"}},
		{Python, `@lru_cache`, "@lru_cache\ndef f(): pass\n", []string{"@lru_cache"}},
	})
}

func TestEditFragments(t *testing.T) {
	const loop = `for $I := 0; $I < $N; $I++ { $$$ }`
	runFindCases(t, []findCase{
		{Go, `fmt.Println($X)`, "\tfmt.Println(x)", []string{"fmt.Println(x)"}},
		{Go, loop, "\tfor i := 0; i < n; i++ {", []string{"for i := 0; i < n; i++ {"}},
		{Go, loop, "\t\treturn\n\t}\n}\n\nfunc g() {\n\tfor i := 0; i < n; i++ {\n\t\tuse(i)", []string{"for i := 0; i < n; i++ {\n\t\tuse(i)"}},
		{Go, `panic($X)`, "\tcase 1:\n\t\tpanic(err)\n\tdefault:", []string{"panic(err)"}},
		{Go, `time.Now()`, "\t\tCreated: time.Now(),\n\t\tName: name,", []string{"time.Now()"}},
		{Go, `panic($X)`, "\t} else if bad {\n\t\tpanic(err)\n\t}", []string{"panic(err)"}},
		{Rust, `$X.unwrap()`, "    let a = b.unwrap()", []string{"b.unwrap()"}},
		{Rust, `$X.unwrap()`, "        Some(v) => v.unwrap(),\n        None => 0,\n    }\n}", []string{"v.unwrap()"}},
		{TypeScript, `console.log($$$)`, "  private async stop(): Promise<void> {\n    console.log(1)\n  }", []string{"console.log(1)"}},
		{TypeScript, `console.log($$$)`, "  })\n  items.forEach((item) => {\n    console.log(item)", []string{"console.log(item)"}},
		{TypeScript, `console.log($$$)`, "   * console.log(example)\n   */\n  run() { console.log(real) }", []string{"console.log(real)"}},
		{TypeScript, `try { $$$ } catch {}`, "try { a() } catch {", nil},
		{TSX, `<img $$$ />`, "      <img src={a} />\n    </div>\n  )", []string{"<img src={a} />"}},
		{Python, `print($$$)`, "        print(a)\n    return b\n\ndef g():\n    print(c)", []string{"print(a)", "print(c)"}},
		{Python, `print($$$)`, "    except OSError:\n        print(a)", []string{"print(a)"}},
	})
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	runFindCases(t, []findCase{
		{Go, `if $C { return $X }`, "\ufeffpackage p\r\nfunc f() {\r\n\tif 好 {\r\n\t\treturn 值\r\n\t}\r\n}\r\n", []string{"if 好 {\r\n\t\treturn 值\r\n\t}"}},
		{Python, `eval($X)`, strings.Repeat("名字 = '中文'\n", 3000) + "eval(名字)", []string{"eval(名字)"}},
		{TypeScript, `eval($X)`, "// \xff\xfe\neval(a)", []string{"eval(a)"}},
	})
}

func TestRegionAt(t *testing.T) {
	for _, c := range []struct {
		language Language
		text     string // the offset is that of HERE
		want     Region
	}{
		{Go, "var HERE int", Code},
		{Go, "var a int // HERE", Comments},
		{Go, "var a = `\nHERE\n`", Strings},
		{Go, `var a = "// " + HERE`, Code},
		{Rust, "/* /* */ HERE */ fn f() {}", Comments},
		{Rust, "/// HERE\nfn f() {}", Comments},
		{Rust, `const A: &str = r#"" HERE"#;`, Strings},
		{Rust, `fn f<'a>(HERE: &'a str) {}`, Code},
		{TypeScript, "`a ${HERE} b`", Code},
		{TypeScript, "`a ${b} HERE`", Strings},
		{TypeScript, "let a = /'HERE/", Strings},
		{TypeScript, "let a = /'/; HERE", Code},
		{TypeScript, "let a: string = HERE", Code},
		{TypeScript, " * HERE: any\n */\nfunction f() {", Comments},
		{TypeScript, " * first\n * HERE: any", Comments},
		{TypeScript, " * HERE\n + 1", Code},
		{TypeScript, "/**\n * HERE: any", Comments},
		{TSX, "<p>HERE</p>", Strings},
		{Python, "'''\nHERE\n'''", Strings},
		{Python, "f'{HERE}'", Code},
		{Python, "a = 1  # HERE", Comments},
	} {
		source := NewSource(c.language, c.text)
		if got, err := source.RegionAt(strings.Index(c.text, "HERE")); got != c.want || err != nil {
			t.Errorf("RegionAt in %q = %v, %v; want %v", c.text, got, err, c.want)
		}
		source.Close()
	}
}

func TestOpeningQuoteIsCodeToo(t *testing.T) {
	source := NewSource(Go, `import "os"`)
	defer source.Close()
	if got, _ := source.RegionAt(len("import ")); got != Code|Strings {
		t.Errorf("got %v", got)
	}
}

func TestValidate(t *testing.T) {
	for _, pattern := range []string{"$A!", "$X.unwrap()", "defer $F()", "if $A:\n    $$$", "<div>$$$</div>", "match $X { $$$ }", "$X"} {
		if err := Validate(pattern); err != nil {
			t.Errorf("Validate(%q) = %v", pattern, err)
		}
	}
	for _, pattern := range []string{"", " ", "$$$", "$$$ALL", "foo(", "if ($A) {", "a(); b();", ")(", strings.Repeat("a+", 9000) + "a"} {
		if Validate(pattern) == nil {
			t.Errorf("Validate(%.40q) = nil", pattern)
		}
	}
}

func TestNoParseWithoutThePatternsTokens(t *testing.T) {
	pattern, _ := Compile(TypeScript, `console.log($$$)`)
	source := NewSource(TypeScript, "console.error(a); logger.log(b)")
	defer source.Close()
	if spans, err := source.Find(pattern); spans != nil || err != nil || source.tree != nil {
		t.Errorf("got %v, %v, parsed: %v", spans, err, source.tree != nil)
	}
}

// Gaps of every kind go between the tokens of real matches. The prefilter must not lose any.
func TestPrefilterLosesNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		language      Language
		pattern, code string
		gaps          []string
	}{
		{Go, `f(a / b, $X)`, "f( a /| b ,| 1 )", []string{" /* x y */ ", " // z\n", " /**/ "}},
		{Rust, `a.b(c).d()`, "fn f() { a| .| b| (| c| )| .| d(|) }", []string{"/* x /* y */ z */", "// z\n", "\n"}},
		{TypeScript, `s.a(i, $X)`, "s|.|a|(|i|,|1|)", []string{"/* x */", "// 中 /*\n", "\r\n"}},
		{Python, `f(a // b, c)`, "f(|a|//|b|,|c|)", []string{" # x y\n", "\n"}},
	} {
		for range 50 {
			var pieces []string
			for piece := range strings.SplitSeq(c.code, "|") {
				pieces = append(pieces, piece)
				for range random.IntN(3) {
					pieces = append(pieces, c.gaps[random.IntN(len(c.gaps))])
				}
			}
			if text := strings.Join(pieces, ""); len(find(t, c.language, c.pattern, text)) != 1 {
				t.Fatalf("%s is not found in %q", c.pattern, text)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	call, _ := Compile(TypeScript, `eval($X)`)
	t.Run("size", func(t *testing.T) {
		text := "eval(a)" + strings.Repeat(" ", MaxBytes-len("eval(a)"))
		if got := find(t, TypeScript, `eval($X)`, text); len(got) != 1 {
			t.Errorf("at the limit: %v", got)
		}
		if _, err := NewSource(TypeScript, text+" ").Find(call); !errors.Is(err, ErrLimit) {
			t.Errorf("past the limit: %v", err)
		}
		if _, err := NewSource(TypeScript, strings.Repeat(" ", MaxBytes+1)).Find(call); err != nil {
			t.Errorf("past the limit, but with no need to parse: %v", err)
		}
	})
	t.Run("slow parse", func(t *testing.T) {
		source := NewSource(TypeScript, strings.Repeat("eval(a);", 200_000))
		source.timeout = time.Millisecond
		if _, err := source.Find(call); !errors.Is(err, ErrLimit) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("slow search", func(t *testing.T) {
		pattern, _ := Compile(TypeScript, `[$$$, 1, $$$, 1, $$$, 1, $$$, 1, $$$, 2]`)
		source := NewSource(TypeScript, "["+strings.Repeat("1,", 500)+"]; [2]")
		defer source.Close()
		if _, err := source.parsed(); err != nil {
			t.Fatal(err)
		}
		source.timeout = 10 * time.Millisecond
		if _, err := source.Find(pattern); !errors.Is(err, ErrLimit) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("deep nesting", func(t *testing.T) {
		text := strings.Repeat("[", 20_000) + "eval(a)" + strings.Repeat("]", 20_000)
		if got := find(t, TypeScript, `eval($X)`, text); len(got) != 1 {
			t.Errorf("got %v", got)
		}
	})
}

func FuzzFind(f *testing.F) {
	f.Add(uint8(Go), `for $I := 0; $I < $N; $I++ { $$$ }`, "}\nfor i := 0; i < n; i++ {")
	f.Add(uint8(Rust), `$X.unwrap()`, "A => b.unwrap(),")
	f.Add(uint8(TSX), `f($$$A, [$$$A])`, " * a\n */ f(1, [1])")
	f.Add(uint8(Python), `$A == $A`, "  else:\n a == a")
	f.Fuzz(func(t *testing.T, language uint8, pattern, text string) {
		l := Language(language) % languageCount
		compiled, err := Compile(l, pattern)
		if err != nil {
			return
		}
		source := NewSource(l, text)
		defer source.Close()
		spans, _ := source.Find(compiled)
		for _, span := range spans {
			if span.Start < 0 || span.End < span.Start || span.End > len(text) {
				t.Fatalf("span %v in %d bytes", span, len(text))
			}
		}
	})
}
