package statefile

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type dir struct {
	Label string `json:"label"`
	Note  string `json:"note,omitempty"`
}

type state struct {
	Version int            `json:"version,omitempty"`
	Dirs    []dir          `json:"dirs"`
	Counts  map[string]int `json:"counts,omitempty"`
	Last    dir            `json:"last,omitzero"`
}

func edit(t *testing.T, text string, change func(*state)) string {
	t.Helper()
	edited, err := EditJSON([]byte(text), func(s *state) error { change(s); return nil })
	if err != nil {
		t.Fatal(err)
	}
	return string(edited)
}

func TestEditWritesOnlyTheChange(t *testing.T) {
	for name, test := range map[string]struct {
		text   string
		change func(*state)
		want   string
	}{
		"new file": {"", func(s *state) { s.Dirs = []dir{{Label: "<a>"}} }, "{\n  \"dirs\": [\n    {\n      \"label\": \"<a>\"\n    }\n  ]\n}\n"},
		"unknown keys and order": {
			`{"z": 1e3, "version": 1, "a": {"b": [12345678901234567890]}}` + "\n", func(s *state) { s.Version = 2 },
			`{"z": 1e3, "version": 2, "a": {"b": [12345678901234567890]}}` + "\n",
		},
		"BOM, CRLF, tabs, comment and trailing comma": {
			"\ufeff{\r\n\t\"x\": 1, // mine\r\n}\r\n", func(s *state) { s.Counts = map[string]int{"a": 1} },
			"\ufeff{\r\n\t\"x\": 1, // mine\r\n\t\"counts\": {\r\n\t\t\"a\": 1\r\n\t}\r\n}\r\n",
		},
		"unknown keys follow their element": {
			`{"dirs": [{"label": "a", "x": 1}, {"label": "b", "note": "n", "x": 2}, {"label": "c", "x": 3}]}`,
			func(s *state) { s.Dirs = []dir{s.Dirs[2], {Label: "B", Note: "n"}} },
			`{"dirs": [ {"label": "c", "x": 3}, {"label": "B", "note": "n", "x": 2}]}` + "\n",
		},
		"a removed key leaves its neighbour's comment": {
			"{\n  \"x\": 1, // about x\n  \"version\": 1\n}\n", func(s *state) { s.Version = 0 }, "{\n  \"x\": 1 // about x\n}\n",
		},
		"emptied array": {
			"{\n  \"dirs\": [\n    {\"label\": \"a\"}\n  ],\n  \"x\": 1\n}\n", func(s *state) { s.Dirs = s.Dirs[:0] }, "{\n  \"dirs\": [],\n  \"x\": 1\n}\n",
		},
		"a dropped object keeps its unknown keys": {
			`{"last": {"x": 1, "label": "a"}}`, func(s *state) { s.Last = dir{} }, `{"last": {"x": 1}}` + "\n",
		},
		"a dropped object keeps its comments": {
			"{\"counts\": {\n// \"b\": 2,\n\"a\": 1\n}}", func(s *state) { s.Counts = nil }, "{\"counts\": {\n// \"b\": 2,\n}}\n",
		},
		"a dropped object with nothing else goes": {
			`{"x": 1, "last": {"label": "a"}}`, func(s *state) { s.Last = dir{} }, `{"x": 1}` + "\n",
		},
		"key in another case": {`{"Version": 1}`, func(s *state) { s.Version = 2 }, `{"Version": 2}` + "\n"},
		"no change":           {`{ "version":1 }`, func(*state) {}, `{ "version":1 }`},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, edit(t, test.text, test.change)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func changeAtRandom(s *state, random *rand.Rand) {
	name := fmt.Sprint("k", random.IntN(4))
	switch i := random.IntN(len(s.Dirs) + 1); random.IntN(6) {
	case 0:
		s.Dirs = slices.Insert(s.Dirs, i, dir{Label: name})
	case 1:
		s.Dirs = slices.Delete(s.Dirs, i, min(i+1, len(s.Dirs)))
	case 2:
		if i < len(s.Dirs) {
			s.Dirs[i].Note = strings.Repeat(name, random.IntN(2))
		}
	case 3:
		slices.Reverse(s.Dirs)
	case 4:
		if s.Counts == nil {
			s.Counts = map[string]int{}
		}
		s.Counts[name]++
	case 5:
		delete(s.Counts, name)
	}
}

func TestEditsKeepTheStandardLayout(t *testing.T) {
	random, text := rand.New(rand.NewPCG(1, 2)), `{`+"\n"+`  "dirs": []`+"\n}\n"
	for range 2000 {
		var want state
		text = edit(t, text, func(s *state) {
			for range 1 + random.IntN(3) {
				changeAtRandom(s, random)
			}
			want = *s
		})
		var got state
		if err := json.Unmarshal([]byte(text), &got); err != nil || !cmp.Equal(want, got, cmpopts.EquateEmpty()) {
			t.Fatalf("want %v, got %s (%v)", want, text, err)
		}
		if tidy := string(indented([]byte(text), "", "  ")); tidy != text {
			t.Fatal(cmp.Diff(tidy, text))
		}
	}
}

func FuzzEditJSON(f *testing.F) {
	f.Add("// a\n{\"dirs\": [/* b */ {\"label\": \"a\", \"x\": 1}, // c\n {\"label\": \"b\"} // d\n ,], \"counts\": {\"k1\": 1 /* e */}} // f", uint64(1))
	f.Add(`{"counts": {"k0": 1, "k2": 2, }, "dirs": null, "other": [[]]}`, uint64(2))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		New[state]("").decode([]byte(text))
		var keys map[string]any
		lower := strings.ToLower(text)
		if DecodeJSON([]byte(text), new(state)) != nil || DecodeJSON([]byte(text), &keys) != nil ||
			strings.Count(lower, "dirs") > 1 || strings.Count(lower, "counts") > 1 {
			t.Skip("damaged, or a container is given twice")
		}
		whole := textIn([]byte(text))
		document, _ := scanValue(whole)
		if document.Value = expand(textOf(document)); document.String() != string(whole) {
			t.Fatalf("expanding changed the text to %q", document)
		}
		var want, got state
		random := rand.New(rand.NewPCG(seed, 0))
		edited := edit(t, text, func(s *state) {
			for range 4 {
				changeAtRandom(s, random)
			}
			want = *s
		})
		if err := DecodeJSON([]byte(edited), &got); err != nil || !cmp.Equal(want, got, cmpopts.EquateEmpty()) {
			t.Fatalf("want %v, got %s (%v)", want, edited, err)
		}
		var keysAfter map[string]any
		if err := DecodeJSON([]byte(edited), &keysAfter); err != nil || !cmp.Equal(keys["other"], keysAfter["other"]) {
			t.Fatalf("an unknown key changed: %s (%v)", edited, err)
		}
	})
}
