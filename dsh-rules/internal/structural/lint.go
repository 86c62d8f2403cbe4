package structural

import (
	"regexp"
	"strings"
	"sync"
)

var lowerCaseVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[^\w.$])(\$+[a-z]\w*)([.(:]?)`) })

// MiscasedVariable finds a name such as $x, which is plain code although its author hardly meant
// that. It passes over the real names with a dollar sign, as in this.$el and $state(0).
func MiscasedVariable(pattern string) (name string, found bool) {
	if !strings.Contains(pattern, "$") || strings.Contains(pattern, "macro_rules!") {
		return "", false
	}
	for _, m := range lowerCaseVariable().FindAllStringSubmatch(pattern, -1) {
		if name, used := m[1], m[2] != ""; !used || len(name) == len("$x") || strings.HasPrefix(name, "$$$") {
			return name, true
		}
	}
	return "", false
}
