package frontmatter

import (
	"slices"
	"testing"
)

func TestItemsKeepTheirComments(t *testing.T) {
	const block = "k: # all\n  - 'a' # first\n  # why b\n  - b # second\n  - \"c\" # third"
	const flow = "k: [\n  \"a\", # api\n  # why b\n  'b' # ui\n]"
	for _, test := range []struct {
		header string
		values []string
		want   string
	}{
		{block, []string{"b", "x"}, "k: # all\n  # why b\n  - b # second\n  - \"x\" # third"},
		{block, []string{"x", "b", "y"}, "k: # all\n  - 'x' # first\n  # why b\n  - b # second\n  - \"y\" # third"},
		{block, []string{"c", "a", "x", "b"}, "k: # all\n  - \"c\" # third\n  - 'a' # first\n  - 'x'\n  # why b\n  - b # second"},
		{block, []string{"a", "c"}, "k: # all\n  - 'a' # first\n  # why b\n  - \"c\" # third"},
		{flow, []string{"a", "b", "x"}, "k: [\n  \"a\", # api\n  # why b\n  'b', # ui\n  \"x\"\n]"},
		{flow, []string{"a"}, "k: [\n  \"a\" # api\n  # why b\n]"},
		{"k: [\n  'a',\n]", []string{"a", "x"}, "k: [\n  'a',\n  'x',\n]"},
	} {
		text := "---\n" + test.header + "\n---\n"
		doc := Parse(text)
		got := doc.Replace(doc.Entries[0], test.values, FlowList).apply(text)
		if got != "---\n"+test.want+"\n---\n" || !slices.Equal(Parse(got).Entries[0].List(), test.values) {
			t.Errorf("%q gives\n%s", test.values, got)
		}
	}
}
