package status

import (
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A sense is what a word can tell about a question. A phrase has a meaning only if all its words are
// known, so "Resolved questions" and "已关闭的问题" have one, and "Closed beta" and "已关闭门店" have none.
type sense uint16

const (
	// settles is said of questions, finishes of anything, and shelves may as well be a topic.
	settles sense = 1 << iota
	finishes
	shelves
	pending
	fresh
	denies
	// hedges takes back a closure wherever it stands.
	hedges
	dates
	// Anything may follow these two: who, or when and how.
	introducesWho
	introducesHow
	filler
	// A lack is a filler, except in "No decision" and "No time".
	lack
	unknown

	closes = settles | finishes | shelves
)

// Both languages apply everywhere, since people write English notes in Chinese workspaces.
var lexicon = sync.OnceValue(func() map[string]sense {
	senses := map[string]sense{}
	for meaning, words := range map[sense]string{
		settles:       "closed resolved answered settled decided superseded 已关闭 已解决 已回答 已答复 已解答 已决 已决定 已决策",
		finishes:      "done completed confirmed agreed archived cancelled canceled dropped withdrawn obsolete won't wontfix 已完成 已确认 已确定 已归档 已取消 已作废 已撤回 已放弃",
		shelves:       "archive complete 归档 关闭 完成 取消 作废 不做",
		pending:       "open reopened unresolved unanswered undecided pending outstanding remaining waiting awaiting follow 待确认 待解决 待定 待处理 未解决 未关闭 未决 遗留",
		fresh:         "new 新 新增",
		denies:        "no none nothing empty 无 没有",
		hedges:        "but however except unless until unclear unknown mistake reopened partly partially partial mostly tentative tentatively provisional provisionally",
		dates:         "on today yesterday jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october nov november dec december 年 月 日 于",
		introducesWho: "by",
		introducesHow: "on in at as with via during after since this last",
		filler | lack: "decision decisions fix time stage 决策 记录",
		filler: "question questions item items issue issues blocker blockers blocking and or the all are is there we have of for so far still up do " +
			"now right yet moment present currently recently previously already earlier old past other more further " +
			"问题 事项 项 阻塞 的 了 与 和 及 或 并 均 全部 所有 目前 当前 暂 暂时 仍 尚 最近 近期 本周 上周 本月 此前 历史 其他 一 二 三 四 五 六 七 八 九 十",
	} {
		for word := range strings.FieldsSeq(words) {
			senses[word] |= meaning
		}
	}
	return senses
})

// senses yields the sense of each word. Chinese has no spaces, so there the longest known word is taken.
func senses(text string) iter.Seq[sense] {
	return func(yield func(sense) bool) {
		for rest := text; ; {
			if rest = strings.TrimLeftFunc(rest, isNotLetter); rest == "" {
				return
			}
			meaning, length := firstWord(rest)
			if !yield(meaning) {
				return
			}
			rest = rest[length:]
		}
	}
}

func firstWord(text string) (meaning sense, length int) {
	if first, size := utf8.DecodeRuneInString(text); isHan(first) {
		const longestWord = len("已关闭")
		for length = min(len(text), longestWord); length >= size; length-- {
			if meaning := lexicon()[text[:length]]; meaning != 0 {
				return meaning, length
			}
		}
		return unknown, size
	}
	length = strings.IndexFunc(text, func(r rune) bool { return isHan(r) || isNotLetter(r) && r != '\'' && r != '’' })
	if length < 0 {
		length = len(text)
	}
	if meaning = lexicon()[strings.ToLower(strings.ReplaceAll(text[:length], "’", "'"))]; meaning == 0 {
		meaning = unknown
	}
	return meaning, length
}

// says reports whether a phrase has a wanted word, and otherwise only allowed ones.
// Past the wanted word, one that introduces, if allowed, ends the reading.
func says(phrase string, wanted, allowed sense) bool {
	if before, after, dated := strings.Cut(phrase, "已于"); dated {
		// The date splits the word: "已于 5 月 1 日关闭".
		phrase = before + "已" + strings.TrimLeft(after, "0123456789-/ 年月日")
	}
	found := false
	for word := range senses(phrase) {
		switch {
		case word&wanted != 0:
			found = true
		case found && word&allowed&(introducesWho|introducesHow) != 0:
			return true
		case word&allowed == 0:
			return false
		}
	}
	return found
}

func mentions(text string, wanted sense) bool {
	for word := range senses(text) {
		if word&wanted != 0 {
			return true
		}
	}
	return false
}

func isHan(r rune) bool { return r >= 0x2e80 && unicode.Is(unicode.Han, r) }

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }
