package status

import (
	"slices"
	"strings"

	"dshgo/recowork-dsh/internal/markdown"
)

const maxFacts = 3

// memory returns the first points of the brief that somebody has filled in: its
// bullets and, since RecoWork's own briefs are prose, the paragraph that opens each section.
func memory(brief blocks, source string) []Fact {
	facts := []Fact{}
	opensSection, parent := false, ""
	var section *markdown.Section
	inAppendix := false
	for block := range brief {
		text, topics := block.Text(), block.Section.Titles(2)
		if block.Section != section {
			section, inAppendix = block.Section, slices.ContainsFunc(topics, isAppendix)
		}
		isPoint := block.Kind == markdown.Item && block.Box == markdown.NoBox || block.Kind == markdown.Paragraph && opensSection
		opensSection = block.Kind == markdown.Heading && len(topics) > 0
		if block.Kind == markdown.Item && !block.Nested {
			parent = text
		}
		if !isPoint || isUnsettled(text) || strings.HasPrefix(text, "~~") && strings.HasSuffix(text, "~~") || inAppendix {
			continue
		}
		// Without its topic, a point under "Out of scope" says the opposite.
		if block.Nested {
			topics = append(topics, parent)
		}
		for i, topic := range topics {
			topics[i] = strings.TrimRight(topic, ":：.。")
		}
		if facts = append(facts, Fact{Text: line(text), Source: source, Topic: line(strings.Join(topics, " / "))}); len(facts) == maxFacts {
			break
		}
	}
	return facts
}
