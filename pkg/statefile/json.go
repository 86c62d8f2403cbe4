package statefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"dshgo/pkg/textfile"
)

// maxDepth keeps hostile nesting away from hujson, which recurses without a limit.
const maxDepth = 1000

var errBlank = errors.New("the file is empty")

// wrongTypeError reports a value that was skipped while the rest was decoded.
type wrongTypeError struct{ message string }

func (e wrongTypeError) Error() string { return e.message }

func isBlank(err error) bool { return errors.Is(err, errBlank) }

// isDamage tells an error that spoils the whole file from one that spoils a value.
func isDamage(err error) bool {
	_, partial := errors.AsType[wrongTypeError](err)
	return err != nil && !partial && !isBlank(err)
}

// DecodeJSON is json.Unmarshal for a file that a person saved: it accepts a
// byte order mark, UTF-16, comments and trailing commas, and errors name the line.
func DecodeJSON(raw []byte, into any) error {
	return decodeText(textfile.Decode(raw), into)
}

func decodeText(text string, into any) error {
	if strings.TrimSpace(text) == "" {
		return errBlank
	}
	if !utf8.ValidString(text) {
		return errors.New("the text is not UTF-8; save it again as UTF-8")
	}
	err := json.Unmarshal([]byte(text), into)
	if _, notStandard := errors.AsType[*json.SyntaxError](err); notStandard {
		document, parseErr := parse(text)
		if parseErr != nil {
			return parseErr
		}
		document.Standardize()
		err = json.Unmarshal(document.Pack(), into)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	before := text[:min(int(mismatch.Offset), len(text))]
	message := fmt.Sprintf("line %d: expected %s, found %s", 1+strings.Count(before, "\n"), describeType(mismatch.Type), mismatch.Value)
	if mismatch.Field != "" {
		return wrongTypeError{message + ", in " + mismatch.Field}
	}
	if reflect.TypeOf(into).Elem() == mismatch.Type {
		return errors.New(message)
	}
	return wrongTypeError{message}
}

func describeType(expected reflect.Type) string {
	switch expected.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice, reflect.Array:
		return "an array"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number"
	}
}

func parse(text string) (hujson.Value, error) {
	if nestsTooDeeply(text) {
		return hujson.Value{}, fmt.Errorf("values are nested more than %d deep", maxDepth)
	}
	if !strings.HasSuffix(text, "\n") {
		text += "\n" // hujson refuses a last comment that no line end follows.
	}
	document, err := hujson.Parse([]byte(text))
	if err != nil {
		return document, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	return document, nil
}

func nestsTooDeeply(text string) bool {
	depth, closer := 0, ""
	for i := 0; i < len(text) && depth <= maxDepth; i++ {
		switch rest := text[i:]; {
		case closer == `"` && rest[0] == '\\':
			i++
		case closer != "":
			if strings.HasPrefix(rest, closer) {
				i, closer = i+len(closer)-1, ""
			}
		case rest[0] == '"':
			closer = `"`
		case strings.HasPrefix(rest, "//"):
			closer = "\n"
		case strings.HasPrefix(rest, "/*"):
			i, closer = i+1, "*/"
		case rest[0] == '{' || rest[0] == '[':
			depth++
		case rest[0] == '}' || rest[0] == ']':
			depth--
		}
	}
	return depth > maxDepth
}

// EditJSON lets change modify the JSON file raw as a T, and returns the file
// with those changes alone. Keys unknown to T, order and comments stay.
func EditJSON[T any](raw []byte, change func(*T) error) ([]byte, error) {
	if err := DecodeJSON(raw, new(T)); isDamage(err) {
		return nil, err
	}
	edit, err := editJSON(raw, change)
	if err == nil && edit.content == nil {
		return raw, nil
	}
	return edit.content, err
}

type edited struct {
	content []byte // nil if nothing changed
	lossy   bool   // whether content lacks something that could not be understood
}

func editJSON[T any](raw []byte, change func(*T) error) (edited, error) {
	text, value := textfile.Decode(raw), new(T)
	decodeErr := decodeText(text, value)
	if isDamage(decodeErr) {
		value = new(T)
	}
	before, err := marshal(value)
	if err != nil {
		return edited{}, err
	}
	if err := change(value); err != nil {
		return edited{}, err
	}
	after, err := marshal(value)
	if err != nil || bytes.Equal(before, after) {
		return edited{}, err
	}
	if isBlank(decodeErr) || isDamage(decodeErr) {
		return edited{content: append(indented(after, "", defaultIndent), '\n'), lossy: isDamage(decodeErr)}, nil
	}
	document, err := parse(text)
	if err != nil {
		return edited{}, err
	}
	editor := merger{step: indentStep(document)}
	editor.merge(&document, before, after, "")
	return edited{content: textfile.Rewrite(raw, document.String()), lossy: editor.lossy}, nil
}

func marshal(value any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(buffer.Bytes()), err
}
