package dsh

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"sync"

	validator "github.com/google/jsonschema-go/jsonschema"
	"github.com/invopop/jsonschema"
)

// Tool is a tool that the model can call. Make one with [NewTool].
type Tool struct {
	Name        string             `json:"name"`
	Description string             `json:"description"`
	Parameters  *jsonschema.Schema `json:"parameters"`
	ReturnsText bool               `json:"returnsText"`

	Run func(ctx context.Context, call Call, arguments json.RawMessage) (any, error) `json:"-"`
}

// NewTool derives a tool's schema from the struct In, and validates each call against it,
// which DSH does not. A field is required unless it is omitempty; describe it with the
// jsonschema_description tag and list its values with `jsonschema:"enum=a,enum=b"`. Other
// constraints belong in the handler, since code mode drops a schema that has them.
//
// The model reads a string result as it is, any other as indented JSON, and an error as
// "Error: " and its message.
func NewTool[In, Out any](name, description string, handle func(context.Context, Call, In) (Out, error)) Tool {
	reflector := jsonschema.Reflector{DoNotReference: true, Anonymous: true}
	schema := reflector.ReflectFromType(reflect.TypeFor[In]())
	schema.Version = ""
	resolved := sync.OnceValues(func() (*validator.Resolved, error) { return resolve(schema) })

	return Tool{
		Name:        name,
		Description: description,
		Parameters:  schema,
		ReturnsText: reflect.TypeFor[Out]().Kind() == reflect.String,
		Run: func(ctx context.Context, call Call, arguments json.RawMessage) (any, error) {
			rules, err := resolved()
			if err != nil {
				return nil, fmt.Errorf("the schema of %s: %w", name, err)
			}
			in, err := decodeArguments[In](rules, arguments)
			if err != nil {
				return nil, fmt.Errorf("invalid arguments for %s: %w", name, err)
			}
			return handle(ctx, call, in)
		},
	}
}

func resolve(schema *jsonschema.Schema) (*validator.Resolved, error) {
	data, err := json.Marshal(schema)
	if err != nil {
		return nil, err
	}
	var parsed validator.Schema
	if err := json.Unmarshal(data, &parsed); err != nil {
		return nil, err
	}
	return parsed.Resolve(nil)
}

func decodeArguments[In any](schema *validator.Resolved, arguments json.RawMessage) (In, error) {
	var in In
	var fields map[string]any
	if json.Unmarshal(arguments, &fields) != nil || fields == nil {
		return in, &Error{Message: "expected a JSON object"}
	}
	// Models write null for an argument that they mean to leave out.
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	if err := schema.Validate(fields); err != nil {
		plain := strings.NewReplacer("validating root: ", "", "validating /properties/", "")
		return in, &Error{Message: plain.Replace(err.Error())}
	}
	err := json.Unmarshal(arguments, &in)
	return in, err
}
