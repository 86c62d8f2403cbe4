package prompt

import (
	"fmt"
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

const (
	maxSummaryRunes = 1024
	// maxRulebookBytes keeps thousands of rules from filling the context with their names.
	maxRulebookBytes = 256 << 10

	howToLoad = "Each line above names a rule and what it is for. Before you do work that one concerns, " +
		`read it by calling the rule tool with {"name": "NAME"}; a link rule://NAME means the same. ` +
		`When the user states a lasting preference that no rule records, offer to save it with the action "create".`
)

// Section is the part of the system prompt that holds the bodies of always and lists rulebook.
// unlisted is how many rules the rulebook had no room for.
func Section(always, rulebook []*rule.Rule) (text string, unlisted int) {
	var section strings.Builder
	section.Grow(estimate(always, rulebook))
	if len(always) > 0 {
		section.WriteString("<generic-rules>\n")
		for _, r := range always {
			section.WriteString(Standing(r))
		}
		section.WriteString("</generic-rules>")
	}
	if len(rulebook) == 0 {
		return section.String(), 0
	}
	if len(always) > 0 {
		section.WriteString("\n\n")
	}
	section.WriteString("<domain-rules>\n")
	limit := section.Len() + maxRulebookBytes
	for i, r := range rulebook {
		if section.Len() >= limit {
			unlisted = len(rulebook) - i
			fmt.Fprintf(&section, "(%d more: call the rule tool with the action \"list\")\n", unlisted)
			break
		}
		section.WriteString(listing(r))
	}
	section.WriteString("\n" + howToLoad + "\n</domain-rules>")
	return section.String(), unlisted
}

func estimate(always, rulebook []*rule.Rule) int {
	const perRule = 80
	size := min(len(rulebook)*perRule, maxRulebookBytes)
	for _, r := range always {
		size += len(r.Body) + perRule
	}
	return size
}

// Standing is what an always-on rule adds to every request.
func Standing(r *rule.Rule) string {
	return "<rule" + attribute("name", r.Name) + ">\n" + defuse(r.Body, "rule", "generic-rules") + "\n</rule>\n"
}

func listing(r *rule.Rule) string {
	line := r.Name
	if len(r.Globs) > 0 {
		line += " (" + strings.Join(r.Globs, ", ") + ")"
	}
	return "- " + defuse(oneLine(line+": "+Summary(r)), "domain-rules") + "\n"
}

// Summary is a rule's description, or else how its text begins, on one line.
func Summary(r *rule.Rule) string {
	text, limit := r.Description, maxSummaryRunes
	for line := range strings.Lines(r.Body) {
		if text != "" {
			break
		}
		text, limit = strings.Trim(line, "#-*> \t\n"), 160
	}
	if text = oneLine(text); len(text) > limit {
		if runes := []rune(text); len(runes) > limit {
			return string(runes[:limit]) + "…"
		}
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
