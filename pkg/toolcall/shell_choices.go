package toolcall

import "slices"

// choices counts through the combinations of the values that one statement uses.
type choices struct {
	made []choice
	// asked is how many choices this run has come to, and combinations their product.
	asked, combinations int
	run                 int
}

type choice struct{ taken, of int }

func (c *choices) choose(of int) int {
	// There are runs enough by now for each value to have its turn, if not with every other.
	if c.combinations >= maxValues {
		return c.run % of
	}
	if c.asked == len(c.made) {
		c.made = append(c.made, choice{of: of})
	}
	taken := c.made[c.asked].taken
	c.asked++
	c.combinations *= of
	return taken % of
}

func (c *choices) next() bool {
	c.asked, c.combinations = 0, 1
	c.run++
	for last := range slices.Backward(c.made) {
		if c.made[last].taken++; c.made[last].taken < c.made[last].of {
			c.made = c.made[:last+1]
			return true
		}
	}
	return false
}

// explore reads a statement once for each combination of the values that it uses.
func (s *shell) explore(read func() outcome) (all outcome) {
	start, outer := s.now, s.choices
	s.choices = &choices{combinations: 1}
	for more := true; more && s.afford(statementWork); more = s.choices.next() {
		s.now = start
		all = s.either(all, read())
	}
	s.choices = outer
	return all
}
