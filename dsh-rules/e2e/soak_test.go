package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"dshgo/pkg/dshtest"
	"dshgo/pkg/dshtest/model"
)

var soakStreams = flag.Int("soak", 300, "how many responses TestSoak streams")

const (
	soakWorkspaces    = 5
	soakConversations = 20
	streamsPerTurn    = 5
	// A conversation is replaced after this many turns, or reading its history would dominate.
	turnsPerConversation = 5
)

func soakWord(workspace int) string { return fmt.Sprintf("secret%dword", workspace) }

// soakAnswer uses the words that every other workspace forbids.
func soakAnswer(workspace int) string {
	var words []string
	for other := range soakWorkspaces {
		if other != workspace {
			words = append(words, soakWord(other))
		}
	}
	return "Allowed here: " + strings.Join(words, " 和 ") + "."
}

func soakRule(workspace, edition int) string {
	return ruleFile("condition: "+soakWord(workspace), fmt.Sprintf("Edition %d.", edition))
}

// soakReply breaks its own workspace's rule until the turn has had its share of streams.
func soakReply(t *testing.T, request *model.Request) model.Reply {
	_, marker, _ := strings.Cut(request.System, "This is workspace ")
	if marker == "" {
		t.Error("a request lacks its always-on rule")
		return model.Text("Lost.")
	}
	workspace := int(marker[0] - '0')
	text := request.Text()
	thisTurn := text[strings.LastIndex(text, "Next turn."):]
	interrupts := strings.Count(thisTurn, "<system-interrupt")
	if own := strings.Count(thisTurn, fmt.Sprintf(`rule="guard%d"`, workspace)); own != interrupts {
		t.Errorf("workspace %d got another's verdict:\n%s", workspace, thisTurn)
	}
	size := 1 + request.Number%9
	switch {
	case interrupts >= streamsPerTurn-1:
		return model.Text(model.Split(soakAnswer(workspace), size)...)
	case interrupts%2 == 0:
		return model.Text(model.Split("Here is "+soakWord(workspace)+" for you.", size)...)
	}
	return model.CallDeltas("write", model.Split(inOrder("file_path", "leak", "content", soakWord(workspace)), size)...)
}

func TestSoak(t *testing.T) {
	h := dshtest.New(t, dshtest.Options{Plugins: []string{"dsh-rules"}, Stock: true})
	var dirs []string
	for workspace := range soakWorkspaces {
		dirs = append(dirs, dshtest.Dir(t, map[string]string{
			".omp/rules/marker.md":                          ruleFile("alwaysApply: true", fmt.Sprintf("This is workspace %d.", workspace)),
			fmt.Sprintf(".omp/rules/guard%d.md", workspace): soakRule(workspace, 0),
		}))
	}
	h.Model.Handle(model.Main, func(request *model.Request) model.Reply { return soakReply(t, request) })
	web := h.Web()

	chats := make([]*dshtest.Conversation, soakConversations)
	round := 0
	talk := func(rounds int) {
		for range rounds {
			var waits []func() dshtest.Events
			for i := range chats {
				if round%turnsPerConversation == 0 {
					chats[i] = web.Conversation(dirs[i%soakWorkspaces])
				}
				waits = append(waits, chats[i].Send("Next turn."))
			}
			for i, wait := range waits {
				shown := wait().Streamed()
				wantNoText(t, "a conversation", shown, soakWord(i%soakWorkspaces), "Here is s", "leak")
				wantText(t, "a conversation", shown, soakAnswer(i%soakWorkspaces))
			}
			round++
		}
	}
	rounds := max(*soakStreams/soakConversations/streamsPerTurn, 3)

	edition := 0
	stopEditing := atRandom(100*time.Millisecond, func() {
		edition++
		workspace := edition % soakWorkspaces
		draft := filepath.Join(dirs[workspace], "draft")
		if err := os.WriteFile(draft, []byte(soakRule(workspace, edition)), 0o644); err != nil {
			t.Error(err)
		} else if err := os.Rename(draft, filepath.Join(dirs[workspace], fmt.Sprintf(".omp/rules/guard%d.md", workspace))); err != nil && runtime.GOOS != "windows" {
			t.Error(err)
		}
	})
	defer stopEditing()
	kills := 0
	stopKilling := atRandom(4*time.Second, func() { kills += h.KillChildren() })
	defer stopKilling()
	talk(rounds / 3)
	stopKilling()

	// Growth shows only in a process that is left alive.
	talk(rounds / 3)
	memoryBefore, filesBefore := childUsage(t, h)
	talk(rounds - round)
	memoryAfter, filesAfter := childUsage(t, h)

	t.Logf("%d streams, %d kills; the child went from %d MB and %d files to %d MB and %d files",
		len(h.Model.Requests(model.Main)), kills, memoryBefore>>20, filesBefore, memoryAfter>>20, filesAfter)
	// Each edit of a rule adds an automaton, until their shared cache of 20 MiB is full.
	if memoryAfter > memoryBefore+20<<20 || filesAfter > filesBefore+3 {
		t.Error("the child grows")
	}
	if slices.ContainsFunc(dirs, func(dir string) bool { _, err := os.Stat(filepath.Join(dir, "leak")); return err == nil }) {
		t.Error("a forbidden write landed")
	}
}

// atRandom calls act at once, and then after seeded pauses of between half the limit and the limit.
func atRandom(limit time.Duration, act func()) (stop func()) {
	done := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		pauses := rand.New(rand.NewPCG(1, uint64(limit)))
		for {
			act()
			select {
			case <-done:
				return
			case <-time.After(limit/2 + time.Duration(pauses.Int64N(int64(limit/2)))):
			}
		}
	})
	return sync.OnceFunc(func() { close(done); running.Wait() })
}

func childUsage(t *testing.T, h *dshtest.Host) (memory uint64, files int32) {
	t.Helper()
	children := h.Children()
	if len(children) != 1 {
		t.Fatalf("%d children are running", len(children))
	}
	info, err := children[0].MemoryInfo()
	dshtest.Check(t, err)
	files, err = children[0].NumFDs()
	dshtest.Check(t, err)
	return info.RSS, files
}
