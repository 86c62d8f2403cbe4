package status

import "dshgo/recowork-dsh/internal/markdown"

const maxFacts = 3

// memory returns the first bullets of the brief that somebody has filled in. RecoWork's own
// briefs are prose, so without bullets it takes the paragraph that opens each section.
func memory(brief blocks, source string) []Fact {
	bullets, paragraphs := []Fact{}, []Fact{}
	topic, opensSection := "", false
	for block := range withoutSections(brief, isAppendix) {
		text := block.Text()
		switch {
		case block.Kind == markdown.Heading && block.Level > 1:
			topic = line(text)
		case isUnsettled(text):
		case block.Kind == markdown.Item && block.Box == markdown.NoBox:
			if bullets = append(bullets, Fact{Text: line(text), Source: source, Topic: topic}); len(bullets) == maxFacts {
				return bullets
			}
		case block.Kind == markdown.Paragraph && opensSection && len(paragraphs) < maxFacts && !isUnsettled(firstSentence(text)):
			paragraphs = append(paragraphs, Fact{Text: line(text), Source: source, Topic: topic})
		}
		opensSection = block.Kind == markdown.Heading && block.Level > 1
	}
	if len(bullets) > 0 {
		return bullets
	}
	return paragraphs
}
