package label

import (
	"errors"
	"flag"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestCheck(t *testing.T) {
	for name, want := range map[string]error{
		"backend": nil, "API_v2.1-x": nil, "后端": nil, "हिन्दी": nil, "9lives": nil,
		strings.Repeat("端", 32): nil, strings.Repeat("端", 33): ErrTooLong,
		"": ErrEmpty, "-x": ErrShape, ".git": ErrShape, "a b": ErrShape, "a/b": ErrShape, "{{x}}": ErrShape,
		"a\u200bb": ErrShape, "a\ufe0f": ErrShape, "a\xff": ErrShape,
		"cwd": ErrReserved, "Root": ErrReserved, "ＴＨＩＳ": ErrReserved,
	} {
		if got := Check(name); !errors.Is(got, want) {
			t.Errorf("Check(%q) = %v, want %v", name, got, want)
		}
	}
	if err := CheckShape("root"); err != nil {
		t.Errorf("a reserved word written by hand is refused: %v", err)
	}
}

func TestSame(t *testing.T) {
	for a, b := range map[string]string{"Backend": "bACKEND", "Сервер": "сервер", "café": "CAFE\u0301", "ａｐｉ": "API", "ΟΔΟΣ": "οδος"} {
		if !Same(a, b) {
			t.Errorf("%q and %q differ", a, b)
		}
	}
	if Same("cafe", "café") {
		t.Error("an accent makes no difference")
	}
}

func TestSuggest(t *testing.T) {
	taken := func(name string) bool { return name == "api" || name == "api-2" }
	for name, want := range map[string]string{
		"my api": "my-api", "📦 Shop - Backend": "Shop-Backend", ".config": "config", "后端 服务": "后端-服务",
		"api": "api-3", "root": "fallback", "✨": "fallback", "⚙️ tools": "tools",
	} {
		if got := Suggest(taken, name, "fallback"); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNote(t *testing.T) {
	full := strings.Repeat("注", MaxNoteLength)
	for _, c := range []struct {
		text, want string
		cut        bool
	}{
		{"  two\r\n\tlines\u2028here ", "two lines here", false},
		{"{{x}} </tag>", "{{x}} </tag>", false},
		{"a\u202eb\U000E0041\x1b[31m", "ab [31m", false},
		{full + "\n", full, false},
		{full + "注", full[len("注"):] + "…", true},
	} {
		if got, cut := Note(c.text); got != c.want || cut != c.cut {
			t.Errorf("Note(%q) = %q, %v; want %q, %v", c.text, got, cut, c.want, c.cut)
		}
	}
}

func TestAnyTextGivesAValidLabelAndNote(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringN(0, 400, -1).Draw(t, "text")
		first := Suggest(func(string) bool { return false }, text)
		second := Suggest(func(name string) bool { return Same(name, first) }, text)
		if err := errors.Join(Check(first), Check(second)); err != nil || Same(first, second) {
			t.Fatalf("suggested %q, then %q: %v", first, second, err)
		}
		note, _ := Note(text)
		if again, cut := Note(note); again != note || cut || utf8.RuneCountInString(note) > MaxNoteLength || strings.ContainsAny(note, "\r\n") {
			t.Fatalf("note %q, then %q", note, again)
		}
	})
}
