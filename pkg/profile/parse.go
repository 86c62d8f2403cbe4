package profile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

const (
	maxNesting = 100
	// maxTokens bounds the parser, whose time grows with the square of a mapping's keys.
	maxTokens = 50_000
	// maxExpandedSize bounds what aliases may multiply a file to.
	maxExpandedSize = 8 << 20
)

// parseYAML reads text as DSH's loader does. It returns nil for a file without content.
func parseYAML(source string) (root *node, err error) {
	defer func() {
		if recover() != nil { // The library panics on some malformed input.
			root, err = nil, errors.New("it is not valid YAML")
		}
	}()
	// DSH allows a comment to be indented by a tab, and this lexer does not.
	tokens := lexer.Tokenize(untabComments(source))
	if err := cmp.Or(checkCharacters(source), checkSize(tokens), checkOneDocument(tokens), checkEscapes(source, tokens)); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if located, ok := errors.AsType[yaml.Error](err); ok {
		return nil, fmt.Errorf("line %d: %s", located.GetToken().Position.Line, located.GetMessage())
	} else if err != nil {
		return nil, err
	}
	for _, document := range file.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType {
			continue
		}
		if root != nil {
			return nil, at(document.Body, secondDocument)
		}
		if root, err = (&converter{anchors: map[string]anchored{}}).convert(document.Body); err != nil {
			return nil, err
		}
	}
	return root, nil
}

const secondDocument = "a second YAML document begins, and DSH reads only one"

func untabComments(source string) string {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "\t") && isComment(line) {
			lines[i] = strings.TrimLeft(line, "\t ")
		}
	}
	return strings.Join(lines, "\n")
}

func checkCharacters(source string) error {
	i := strings.IndexFunc(source, func(r rune) bool {
		return unicode.IsControl(r) && r != '\n' && r != '\t' && r != '\u0085' || r == '\ufffe' || r == '\uffff'
	})
	if i < 0 {
		return nil
	}
	return fmt.Errorf("line %d: the control character %U is not allowed", 1+strings.Count(source[:i], "\n"), []rune(source[i:])[0])
}

// checkOneDocument finds a "---" with nothing after it, which the parser would drop.
func checkOneDocument(tokens token.Tokens) error {
	begun, directives := false, false
	for _, next := range tokens {
		switch next.Type {
		case token.CommentType:
		case token.DirectiveType:
			directives = true
		case token.DocumentHeaderType:
			if begun {
				return fmt.Errorf("line %d: %s", next.Position.Line, secondDocument)
			}
			begun = true
		default:
			begun = begun || !directives
		}
	}
	return nil
}

// checkEscapes finds a Windows path such as "C:\Users\mei", whose \U the lexer takes with any eight characters.
func checkEscapes(source string, tokens token.Tokens) error {
	lines := strings.Split(source, "\n")
	for _, next := range tokens {
		written := lines[min(next.Position.Line, len(lines))-1]
		if next.Type != token.DoubleQuoteType || !strings.Contains(written, `\`) {
			continue
		}
		line := []rune(written)
		rest := string(line[min(next.Position.Column, len(line)):])
		quoted, _, _ := strings.Cut(strings.NewReplacer(`\\`, "", `\"`, "").Replace(rest), `"`)
		for _, escape := range strings.Split(quoted, `\`)[1:] {
			digits := map[string]int{"x": 2, "u": 4, "U": 8}[escape[:min(1, len(escape))]]
			if digits > 0 && len(escape)-len(strings.TrimLeft(escape[1:], "0123456789abcdefABCDEF")) <= digits {
				return fmt.Errorf(`line %d: \%c begins an escape between double quotes; put a Windows path in single quotes`, next.Position.Line, escape[0])
			}
		}
	}
	return nil
}

func checkSize(tokens token.Tokens) error {
	if len(tokens) > maxTokens {
		return fmt.Errorf("it has more than %d YAML tokens", maxTokens)
	}
	depth := 0
	for _, next := range tokens {
		switch next.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		default:
		}
		if depth > maxNesting || next.Type == token.SequenceEntryType && next.Position.Column > 4*maxNesting {
			return fmt.Errorf("line %d: values are nested more than %d deep", next.Position.Line, maxNesting)
		}
	}
	return nil
}

func at(place ast.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", place.GetToken().Position.Line, fmt.Sprintf(format, args...))
}

type converter struct {
	anchors map[string]anchored
	size    int // of all that is converted so far, with aliases expanded
}

type anchored struct {
	value *node
	size  int
}

func (c *converter) convert(source ast.Node) (*node, error) {
	const nodeSize = 16
	c.size += nodeSize
	switch source := source.(type) {
	case *ast.MappingNode:
		return c.convertMapping(source)
	case *ast.SequenceNode:
		converted := &node{kind: list, block: !source.IsFlowStyle}
		for _, value := range source.Values {
			item, err := c.convert(value)
			if err != nil {
				return nil, err
			}
			converted.items = append(converted.items, item)
		}
		return converted, nil
	case *ast.AnchorNode:
		start := c.size
		value, err := c.convert(source.Value)
		c.anchors[source.Name.GetToken().Value] = anchored{value, c.size - start}
		return value, err
	case *ast.AliasNode:
		name := source.Value.GetToken().Value
		target, ok := c.anchors[name]
		if !ok {
			return nil, at(source, "*%s refers to no anchor; text that begins with * needs quotes", name)
		}
		if c.size += target.size; c.size > maxExpandedSize {
			return nil, at(source, "aliases expand to more than %d MiB", maxExpandedSize>>20)
		}
		alias := *target.value
		alias.block = false
		return &alias, nil
	case *ast.TagNode:
		return c.convertTagged(source)
	case *ast.MappingKeyNode:
		return c.convert(source.Value)
	case *ast.LiteralNode:
		c.size += len(source.Value.Value)
		return &node{value: source.Value.Value}, nil
	case ast.ScalarNode:
		written := source.GetToken()
		if written.Type == token.StringType && strings.IndexAny(written.Value, "%,}") == 0 {
			return nil, at(source, "text that begins with %c needs quotes", written.Value[0])
		}
		c.size += len(written.Value)
		return &node{value: scalarValue(source)}, nil
	}
	return nil, at(source, "unexpected %s", source.Type().YAMLName())
}

func scalarValue(source ast.ScalarNode) any {
	// The library reads 010 as octal and 1e3 as text; to DSH they are 10 and 1000.
	if written := source.GetToken(); written.Type != token.SingleQuoteType && written.Type != token.DoubleQuoteType &&
		strings.Trim(written.Value, "0123456789.eE+-") == "" {
		if number, err := strconv.ParseFloat(written.Value, 64); err == nil {
			return number
		}
	}
	switch value := source.GetValue().(type) {
	case int64:
		return float64(value)
	case uint64:
		return float64(value)
	case float64:
		if math.IsInf(value, 0) || math.IsNaN(value) {
			return nil // as in the JSON that the plugin is sent
		}
		return value
	default:
		return value
	}
}

func (c *converter) convertMapping(source *ast.MappingNode) (*node, error) {
	converted := &node{kind: mapping, block: !source.IsFlowStyle}
	for _, member := range source.Values {
		key, err := c.convert(member.Key)
		if err != nil {
			return nil, err
		}
		if keyAt, valueAt := member.Key.GetToken().Position, member.Value.GetToken().Position; converted.block && member.Value.Type() == ast.StringType &&
			valueAt.Line > keyAt.Line && valueAt.Column <= keyAt.Column {
			return nil, at(member.Value, "a key lacks its colon, or a value is not indented")
		}
		value, err := c.convert(member.Value)
		if err != nil {
			return nil, err
		}
		converted.keys, converted.items = append(converted.keys, fmt.Sprint(key.value)), append(converted.items, value)
	}
	return converted, nil
}

func (c *converter) convertTagged(source *ast.TagNode) (*node, error) {
	value, err := c.convert(source.Value)
	if err != nil {
		return nil, err
	}
	tag := strings.TrimSpace(source.Start.Value)
	switch tag {
	case "!!js", "!<tag:yaml.org,2002:js>", "!!str":
		if value.is(mapping) && value.block && source.Value.GetToken().Position.Line == source.Start.Position.Line {
			// In an unquoted "a ? b : c" the tag falls to a key. DSH starts, and passes on the mapping.
			return &node{kind: mapping, keys: value.keys, items: value.items}, nil
		}
		if value.kind != scalar || tag != "!!str" && source.Value.GetToken().Type == token.ImplicitNullType {
			return nil, at(source, "%s must be followed by text; put it in quotes", tag)
		}
		tagged := *value
		if _, isText := value.value.(string); !isText {
			tagged.value = source.Value.GetToken().Value
		}
		if tag != "!!str" {
			tagged.kind = expression
		}
		return &tagged, nil
	case "!!int", "!!float", "!!bool", "!!null":
		if _, isText := value.value.(string); isText && source.Value.GetToken().Type == token.StringType {
			return nil, at(source, "%q is not a value of the type %s", value.value, tag)
		}
		return value, nil
	case "!!map", "!!seq", "!":
		return value, nil
	}
	return nil, at(source, "DSH does not know the tag %s (an expression takes !!js)", tag)
}
