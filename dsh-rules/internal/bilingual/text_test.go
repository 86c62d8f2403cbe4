package bilingual

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestNesting(t *testing.T) {
	var cause error = New("its braces do not pair up")
	got := New("%s; %s", New("scope %.80q is not valid: %v", "100%d", cause), errors.New("as it is"))
	want := Text{EN: `scope "100%d" is not valid: its braces do not pair up; as it is`, ZH: `scope "100%d" 无效：花括号不成对；as it is`}
	if got != want {
		t.Errorf("got %+v", Pair(got))
	}
	if encoded, _ := json.Marshal([]any{Of("a"), Pair(Of("a"))}); string(encoded) != `["a",{"en":"a","zh":"a"}]` {
		t.Errorf("got %s", encoded)
	}
}

// wordedArguments says which arguments become texts, of each function that makes them.
var wordedArguments = map[string][]int{
	"bilingual.New": {0}, "f.warn": {1}, "f.fault": {1, 2}, "f.choice": {1}, "p.fail": {1}, "p.doubt": {1}, "b.notify": {0}, "refuse": {1},
}

func TestEveryMessageInTheSourceIsTranslated(t *testing.T) {
	paths, _ := filepath.Glob("../*/*.go")
	literals := map[string]bool{}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") || filepath.Base(filepath.Dir(path)) == "bilingual" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			literals[textOf(node)] = true
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			for _, i := range wordedArguments[nameOf(call.Fun)] {
				if text := textOf(call.Args[i]); len(text) > len("%s") && chinese[text] == "" {
					t.Errorf("%s: no Chinese for %q", path, text)
				}
			}
		}
	}
	verbs := regexp.MustCompile(`%[^a-z]*[a-z]`)
	for english, translation := range chinese {
		if !literals[english] {
			t.Errorf("nothing says %q", english)
		}
		if !slices.Equal(verbs.FindAllString(english, -1), verbs.FindAllString(translation, -1)) {
			t.Errorf("%q and %q take different values", english, translation)
		}
	}
}

func textOf(node ast.Node) string {
	if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value)
		return text
	}
	return ""
}

func nameOf(function ast.Expr) string {
	switch function := function.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		return nameOf(function.X) + "." + function.Sel.Name
	}
	return ""
}
