package page

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dshgo/dsh-rules/internal/catalog"
	"dshgo/dsh-rules/internal/rule"
)

const rankingLength = 5

// Audit sums up a workspace's rules.
type Audit struct {
	Found      int `json:"found"`
	InForce    int `json:"inForce"`
	Off        int `json:"off"`
	NeverFired int `json:"neverFired"`
	Deliveries

	BySource  []Share  `json:"bySource"`
	ByState   []Share  `json:"byState"`
	ByTrigger []Share  `json:"byTrigger"`
	Ranking   []Ranked `json:"ranking"`
	Cost      Cost     `json:"cost"`
}

// Share is how many rules have one source, state or trigger.
type Share struct {
	Key   string `json:"key"`
	Count int    `json:"count"`
}

// Ranked is one of the most delivered rules.
type Ranked struct {
	Name string `json:"name"`
	Deliveries
}

// Cost is what the rules add to every request.
type Cost struct {
	Always int `json:"always"` // rules whose text is sent
	Bytes  int `json:"bytes"`  // of the whole section, the rulebook included
	Tokens int `json:"tokens"`
}

func audit(cat *catalog.Catalog, rows []Row) Audit {
	a := Audit{
		Found:     len(rows),
		BySource:  shares(rows, func(r Row) string { return r.Provider }),
		ByState:   shares(rows, func(r Row) State { return r.State }, Fired, Standing, NeverFired, Off),
		ByTrigger: shares(rows, func(r Row) rule.Activation { return r.Activation }, rule.Always, rule.Glob, rule.Rulebook, rule.Manual, rule.Stream),
		Ranking:   []Ranked{},
		Cost:      Cost{Bytes: len(cat.Prompt), Tokens: estimateTokens(cat.Prompt)},
	}
	for _, row := range rows {
		switch row.State {
		case Off:
			a.Off++
		case NeverFired:
			a.NeverFired++
		case Standing:
			a.Cost.Always++
		case Fired:
		}
		a.Here += row.Here
		a.Elsewhere += row.Elsewhere
		if row.total() > 0 {
			a.Ranking = append(a.Ranking, Ranked{row.Name, row.Deliveries})
		}
	}
	a.InForce = a.Found - a.Off
	slices.SortFunc(a.Ranking, func(x, y Ranked) int { return cmp.Or(y.total()-x.total(), strings.Compare(x.Name, y.Name)) })
	a.Ranking = a.Ranking[:min(len(a.Ranking), rankingLength)]
	return a
}

// shares counts rows by key: first the keys in order, then others as they occur.
func shares[Key ~string](rows []Row, keyOf func(Row) Key, order ...Key) []Share {
	counts := map[Key]int{}
	for _, row := range rows {
		key := keyOf(row)
		if counts[key]++; !slices.Contains(order, key) {
			order = append(order, key)
		}
	}
	found := []Share{}
	for _, key := range order {
		if counts[key] > 0 {
			found = append(found, Share{string(key), counts[key]})
		}
	}
	return found
}

// estimateTokens uses DeepSeek's rule of thumb: 0.3 tokens for a Latin character, 0.6 for a Chinese one.
func estimateTokens(text string) int {
	tenths := 0
	for _, r := range text {
		if r < utf8.RuneSelf {
			tenths += 3
		} else {
			tenths += 6
		}
	}
	return (tenths + 9) / 10
}
