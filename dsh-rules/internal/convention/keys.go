package convention

var (
	keyDescription = Key{Name: "description"}
	keyAlwaysApply = Key{Name: "alwaysApply", Kind: Choice, Options: []string{"true", "false"}}
	keyGlobs       = Key{Name: "globs", Kind: List}

	keyCondition     = Key{Name: "condition", Kind: Patterns, Alias: "ttsrTrigger"}
	keyASTCondition  = Key{Name: "astCondition", Kind: Patterns}
	keyASTUnless     = Key{Name: "astUnless", Kind: Patterns}
	keyQuestion      = Key{Name: "question"}
	keyScope         = Key{Name: "scope", Kind: List}
	keyInterruptMode = Key{Name: "interruptMode", Kind: Choice, Options: []string{"always", "prose-only", "tool-only", "never"}}
	keyMatchIn       = Key{Name: "matchIn", Kind: List}
	keyMinGo         = Key{Name: "minGo"}
	keyAgents        = Key{Name: "agents", Kind: List}
	keyEnabled       = Key{Name: "enabled", Kind: Choice, Options: []string{"true", "false"}}

	keyTrigger          = Key{Name: "trigger", Kind: Choice, Options: []string{"always_on", "glob", "model_decision", "manual"}}
	keyPaths            = Key{Name: "paths", Kind: List}
	keyApplyTo          = Key{Name: "applyTo", Kind: List}
	keyInclusion        = Key{Name: "inclusion", Kind: Choice, Options: []string{"always", "fileMatch", "auto", "manual"}}
	keyFileMatchPattern = Key{Name: "fileMatchPattern", Kind: List}
)
