package status

import "dshgo/recowork-dsh/internal/markdown"

const maxFacts = 3

// memory returns the first points of the brief that somebody has filled in.
func memory(brief blocks, source string) []Fact {
	facts, topic := []Fact{}, ""
	for block := range brief {
		switch {
		case block.Kind == markdown.Heading && block.Level > 1:
			topic = line(block.Text())
		case block.Kind == markdown.Item && block.Box == markdown.NoBox:
			if text := block.Text(); !isUnsettled(text) {
				facts = append(facts, Fact{Text: line(text), Source: source, Topic: topic})
			}
		}
		if len(facts) == maxFacts {
			break
		}
	}
	return facts
}
