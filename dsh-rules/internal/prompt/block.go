// Package prompt writes the text that the model reads.
package prompt

import (
	"strings"

	"dshgo/dsh-rules/internal/rule"
)

// Interrupt tells the model which rule stopped its output. path is the file concerned, if any.
func Interrupt(r *rule.Rule, path string) string {
	return Block("system-interrupt", "rule_violation", r, path)
}

// Reminder tells the model of a rule that it broke without being stopped.
func Reminder(r *rule.Rule, path string) string {
	return Block("system-reminder", "rule_violation", r, path)
}

// Attachment gives the model a rule for the file at path.
func Attachment(r *rule.Rule, path string) string {
	return Block("system-reminder", "rule_attached", r, path)
}

// Block puts a rule's text in a tag that the text cannot close.
func Block(tag, reason string, r *rule.Rule, path string) string {
	body := r.Body
	if body == "" {
		body = r.Description
	}
	return "<" + tag + attribute("reason", reason) + attribute("rule", r.Name) + attribute("path", path) + ">\n" +
		defuse(body, tag) + "\n</" + tag + ">"
}

func attribute(name, value string) string {
	var text strings.Builder
	text.WriteString(" " + name + `="`)
	for _, r := range value {
		switch r {
		case '&':
			text.WriteString("&amp;")
		case '<':
			text.WriteString("&lt;")
		case '>':
			text.WriteString("&gt;")
		case '"':
			text.WriteString("&quot;")
		case '\n':
			text.WriteString("&#10;")
		case '\r':
			text.WriteString("&#13;")
		default:
			text.WriteRune(r)
		}
	}
	text.WriteByte('"')
	return text.String()
}

// defuse escapes the "<" of whatever could be read as closing one of tags, and nothing else.
func defuse(text string, tags ...string) string {
	var safe strings.Builder
	copied := 0
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '<')
		if next < 0 {
			break
		}
		if at += next; closes(text[at+1:], tags) {
			safe.WriteString(text[copied:at])
			safe.WriteString("&lt;")
			copied = at + 1
		}
	}
	if copied == 0 {
		return text
	}
	return safe.String() + text[copied:]
}

func closes(afterBracket string, tags []string) bool {
	const space = " \t\r\n"
	name, slashed := strings.CutPrefix(strings.TrimLeft(afterBracket, space), "/")
	if !slashed {
		return false
	}
	name = strings.TrimLeft(name, space)
	for _, tag := range tags {
		if len(name) >= len(tag) && strings.EqualFold(name[:len(tag)], tag) &&
			(len(name) == len(tag) || strings.ContainsRune(space+">/", rune(name[len(tag)]))) {
			return true
		}
	}
	return false
}
