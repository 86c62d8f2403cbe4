package match

// What one pattern may cost on one text is counted in steps, not in time, so that a busy
// machine changes no verdict. The automaton and the backtracker each have this much.
const (
	baseBudget    = 20_000_000
	budgetPerByte = 2_000
)

// budgetAt returns how many steps a pattern may have taken on reaching pos.
func budgetAt(pos int) int { return baseBudget + budgetPerByte*pos }

// searchBudget is the backtracker's budget for the starts up to pos. A few of them may look
// through all of the text, while a pattern that does so from every start is stopped early.
func searchBudget(pos int, text string) int {
	const passes = 300
	return budgetAt(pos) + passes*len(text)
}
