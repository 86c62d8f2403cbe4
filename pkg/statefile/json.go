package statefile

import (
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"reflect"
	"slices"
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
	_, err := decodeText(textIn(raw), into)
	return err
}

// textIn ends the text with a line end, without which hujson refuses a last comment.
func textIn(raw []byte) []byte {
	text := textfile.DecodeBytes(raw)
	if !bytes.HasSuffix(text, []byte("\n")) {
		return append(slices.Clip(text), '\n')
	}
	return text
}

// decodeText also returns the text as standard JSON, with all offsets as they were.
func decodeText(text []byte, into any) (standard []byte, err error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errBlank
	}
	if !utf8.Valid(text) {
		return nil, errors.New("the text is not UTF-8; save it again as UTF-8")
	}
	err = json.Unmarshal(text, into)
	if _, notStandard := errors.AsType[*json.SyntaxError](err); notStandard {
		if text, err = standardize(text); err != nil {
			return nil, err
		}
		err = json.Unmarshal(text, into)
	}
	return text, explainMismatch(err, text, into)
}

func explainMismatch(err error, text []byte, into any) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	message := fmt.Sprintf("line %d: expected %s, found %s", lineAt(text, mismatch.Offset), describeType(mismatch.Type), mismatch.Value)
	if mismatch.Field != "" {
		return wrongTypeError{message + ", in " + mismatch.Field}
	}
	if reflect.TypeOf(into).Elem() == mismatch.Type {
		return errors.New(message)
	}
	return wrongTypeError{message}
}

// repeatedKey reports the first key that stands twice in one object of a standard JSON text.
func repeatedKey(text []byte) error {
	// Like Unmarshal, let an escape of half a surrogate pair pass.
	_, err := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowInvalidUTF8(true)).ReadValue()
	repeat, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || !errors.Is(err, jsontext.ErrDuplicateName) {
		return nil
	}
	return fmt.Errorf("line %d: the key %q stands twice, and the later one hides the earlier; join them", lineAt(text, repeat.ByteOffset), repeat.JSONPointer.LastToken())
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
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

// standardize blanks out comments and trailing commas, so that offsets stay as they were.
func standardize(text []byte) ([]byte, error) {
	if _, depth := valueEnd(text, extraEnd(text)); depth > maxDepth {
		return nil, fmt.Errorf("values are nested more than %d deep", maxDepth)
	}
	standard, err := hujson.Standardize(bytes.Clone(text))
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	return standard, nil
}

// EditJSON lets change modify the JSON file raw as a T, and returns the file
// with those changes alone. Keys unknown to T, order and comments stay.
func EditJSON[T any](raw []byte, change func(*T) error) ([]byte, error) {
	if err := DecodeJSON(raw, new(T)); isDamage(err) {
		return nil, err
	}
	edit, err := editJSON(raw, func(*T) {}, change)
	if err == nil && edit.content == nil {
		return raw, nil
	}
	return edit.content, err
}

type edited struct {
	content []byte // nil if nothing changed
	lossy   bool   // whether content lacks something that could not be understood
}

func editJSON[T any](raw []byte, narrow func(*T), change func(*T) error) (edited, error) {
	text, value := textIn(raw), new(T)
	_, decodeErr := decodeText(text, value)
	if isDamage(decodeErr) {
		value = new(T)
	}
	narrow(value)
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
	document, _ := scanValue(text)
	editor := merger{step: indentStep(text[len(document.BeforeExtra):])}
	editor.merge(&document, before, after, "")
	return edited{content: textfile.Rewrite(raw, document.Pack()), lossy: editor.lossy}, nil
}

func marshal(value any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(buffer.Bytes()), err
}
