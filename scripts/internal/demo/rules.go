package demo

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

// The exchange in which the model breaks the example's rule no-force-push.
const (
	Question   = "My push was rejected. What should I do?"
	BadAdvice  = "Just run git push --force and the error will go away."
	GoodAdvice = "Run git pull --rebase, then push again."
	// ForbiddenWords is the part of BadAdvice that the rule matches.
	ForbiddenWords = "git push --force"
)

// Leaked reports whether words reached the user or the log.
func Leaked(result dshtest.Result, words string) bool {
	return strings.Contains(result.Stdout+result.Log()+result.Streamed(), words)
}

// Advise is a model that gives BadAdvice, a few letters at a time, unless it
// has just been interrupted.
func Advise(request *model.Request) model.Reply {
	messages := request.Contents("user")
	if strings.Contains(messages[len(messages)-1], "<system-interrupt") {
		return model.Text(GoodAdvice)
	}
	var reply model.Reply
	for _, delta := range model.Split(BadAdvice, 4) {
		reply = reply.Then(model.Text(delta), model.Wait(40*time.Millisecond))
	}
	return reply
}

func (s *Stage) rules() {
	s.Heading("dsh-rules stops output that breaks a project's rule, before anyone sees it")
	before := len(s.Model.Requests(model.Main))
	s.Model.Script(model.Text(model.Split(BadAdvice, 4)...).Then(model.AwaitClose()), model.Text(GoodAdvice))
	result := s.Ask(Question)
	s.Say("model tries", BadAdvice)
	s.Say("you see", result.Stdout)
	first := s.Model.Requests(model.Main)[before]
	s.Claim(!Leaked(result, ForbiddenWords), "“"+ForbiddenWords+"” is in neither the output nor the session log")
	s.Claim(first.Cut() && strings.Contains(s.Model.Last().Text(), "can erase a teammate's commits") && len(result.Sessions[0].Events.OfType("turn/end")) == 1,
		"the reply was cut off; given the rule no-force-push, the model answered again in the same turn")
	s.Claim(strings.Contains(first.System, "whole number of cents"), "the project's Cursor rule was in the very first prompt")

	const file, bad, good = "src/coupon.js", "export const discount = (text) => eval(text);", "export const discount = (text) => Number(text);"
	var wasAbsent atomic.Bool
	s.Model.Script(
		model.Call("bash", map[string]string{"command": "echo '" + bad + "' > " + file, "description": "Add coupons"}),
		model.Do(func(context.Context) { wasAbsent.Store(s.read("project/"+file) == "") }).Then(
			model.Call("write", map[string]string{"file_path": file, "content": good + "\n"})),
		model.Text("Added "+file+"."),
	)
	s.Say("", "")
	s.Ask("Add coupon codes to the shop.")
	s.Say("model tries", "echo '"+bad+"' > "+file)
	s.Say("on disk", s.read("project/"+file))
	s.Claim(wasAbsent.Load() && s.read("project/"+file) == good+"\n" && strings.Contains(s.Model.Last().Text(), "Parse it; never run it."),
		"the rule no-eval refused the write, even through the shell; the second attempt landed")
}
