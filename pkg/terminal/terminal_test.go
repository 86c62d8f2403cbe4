package terminal

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestControlCharactersAreSpelledOut(t *testing.T) {
	const text = "后端\x1b[2J\u009b\u202e\tx\r\ny"
	if got, want := Text(text), `后端\u001b[2J\u009b\u202e`+"\tx"+`\u000d`+"\ny"; got != want {
		t.Errorf("Text = %q, want %q", got, want)
	}
	if got, want := Line(text), `后端\u001b[2J\u009b\u202e x y`; got != want {
		t.Errorf("Line = %q, want %q", got, want)
	}
}

func TestBashReadsBackEveryWord(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("commands are quoted for PowerShell")
	}
	words := []string{"", "plain", "a b", "it's", `"$HOME"`, "`echo x`", "*", "~", "a;b", "#x", "{a,b}", "!", "后端", "a\n'b\\", "\x1b1", "\u009b"}
	line := Command(append([]string{"printf", `%s\0`}, words...)...)
	if line != Line(line) {
		t.Errorf("not one printable line: %q", line)
	}
	got, err := exec.Command("bash", "-c", line).Output()
	if want := strings.Join(words, "\x00") + "\x00"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestPowerShellCommand(t *testing.T) {
	got := powerShellCommand([]string{`C:\My Tools\x.exe`, `C:\a`, "a,b", "$x \"y\"\n"})
	if want := "& \"C:\\My Tools\\x.exe\" C:\\a \"a,b\" \"`$x `\"y`\"$([char]10)\""; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
