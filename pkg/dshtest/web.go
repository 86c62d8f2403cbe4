package dshtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"dshgo/pkg/dshtest/model"
)

type object = map[string]any

// A Web is a running `dsh web`.
type Web struct {
	*Process
	// URL is the address that DSH printed, with no slash at the end.
	URL string
}

// Web starts the web profile on a free port. Started again after Stop, it
// finds its workspaces and conversations.
func (h *Host) Web() *Web {
	h.t.Helper()
	w := &Web{Process: h.start(h.boot(WebProfile, "--no-open", "--port", "0"))}
	announcement := regexp.MustCompile(`dsh web: (http\S+?)/?\s`)
	w.await("dsh web prints its address", func() bool {
		if match := announcement.FindStringSubmatch(w.Stdout()); match != nil {
			w.URL = match[1]
		}
		return w.URL != ""
	})
	return w
}

// await is Eventually, but gives up as soon as DSH has exited.
func (w *Web) await(what string, done func() bool) {
	w.host.t.Helper()
	Eventually(w.host.t, what, func() bool {
		select {
		case <-w.exited:
			w.host.t.Fatalf("DSH ended while waiting until %s: %v", what, w.Wait())
		default:
		}
		return done()
	})
}

// An APIError is a refusal by DSH or by a plugin.
type APIError struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Field   string `json:"field"`
}

func (e *APIError) Error() string { return strings.TrimPrefix(e.Code+": "+e.Message, ": ") }

// Call calls a method of DSH's API, such as workspace.list, as the page does.
// It decodes the answer into result, unless that is nil.
func (w *Web) Call(method string, payload, result any) error {
	body := model.JSON(object{"type": "client-request", "rpcId": rand.Text(), "method": method, "payload": orEmpty(payload)})
	// Node closes a connection that has been idle for five seconds, perhaps just as it is used again.
	client := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Post(w.URL+"/api/"+method, "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", method, response.Status)
	}
	var answer struct {
		Result struct {
			Value json.RawMessage `json:"value"`
			Error *APIError       `json:"error"`
		} `json:"result"`
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	return unwrap(answer.Result.Value, answer.Result.Error, result)
}

// CallPlugin calls a web method of a plugin, as its pages do.
func (w *Web) CallPlugin(plugin, method string, params, result any) error {
	var answer struct {
		Result json.RawMessage `json:"result"`
		Error  *APIError       `json:"error"`
	}
	endpoint := strings.ReplaceAll(plugin, "-", "_") + "/call"
	if err := w.Call(endpoint, object{"args": object{"method": method, "params": orEmpty(params)}}, &answer); err != nil {
		return err
	}
	return unwrap(answer.Result, answer.Error, result)
}

func orEmpty(arguments any) any {
	if arguments == nil {
		return object{}
	}
	return arguments
}

func unwrap(value json.RawMessage, refusal *APIError, result any) error {
	if refusal != nil {
		return refusal
	}
	if result == nil || value == nil {
		return nil
	}
	return json.Unmarshal(value, result)
}

// Workspace makes a folder a workspace, if it is not one yet, and returns its id.
func (w *Web) Workspace(dir string) string {
	w.host.t.Helper()
	var created struct {
		Workspace struct {
			ID string `json:"workspaceId"`
		} `json:"workspace"`
	}
	Check(w.host.t, w.Call("workspace.create", object{"path": dir}, &created))
	return created.Workspace.ID
}
