package match

// A search that ran into the end of the text must be repeated. One that cost more than
// freeSteps waits for a byte of new text for every stepsPerByte, though never for more than a
// quarter of the text that it covers, so that all repeats add up to a few searches.
const (
	freeSteps    = budgetPerByte
	stepsPerByte = 100
)

// confirmer follows the hits of one pattern with backreferences through a stream.
type confirmer struct {
	*backtracker
	hit            // the starts that are not yet refuted
	due       bool // there is reason to search, even if no further hit comes
	notBefore int  // the length of text at which to search again
}

func (c *confirmer) add(h hit) {
	if !c.due {
		c.from = max(c.from, h.from)
	}
	c.to, c.due = h.to, true
}

// search looks for a match that no further text can undo, unless it is too soon to look again.
// It is called only while c is due.
func (c *confirmer) search(text string, partial bool) (Match, bool) {
	if partial && len(text) < c.notBefore {
		return Match{}, false
	}
	c.text, c.partial, c.due = text, partial, false
	settledSteps := c.steps
	for pos := c.from; pos <= c.to; {
		c.limit = searchBudget(pos, text)
		result, end := c.matchAt(pos)
		switch result {
		case confirmed:
			return newMatch(text, c.pattern, pos, end), true
		case exhausted:
			return undecided(text, c.pattern, pos), true
		case waiting:
			c.due = true
		case refuted, hungry:
		}
		next := nextPosition(text, pos)
		if result == refuted && pos == c.from && pos < len(text) {
			c.from, settledSteps = next, c.steps
		}
		pos = next
	}
	c.notBefore = len(text) + min((c.steps-settledSteps-freeSteps)/stepsPerByte, (len(text)-c.from)/4)
	return Match{}, false
}
