/** How the editor presents one frontmatter key. */
export interface FieldText {
  label: string;
  hint?: string | undefined;
  placeholder?: string;
  /** The dropdown's labels, by value. A list's value is its items joined with ", ". */
  choices?: Record<string, string>;
  /** What applies while the key is absent. */
  inherit?: string;
}

type Fields = Record<string, FieldText>;

const examples = { condition: String.raw`(?i)\bsorry\b`, ast: "console.log($$$ARGS)", glob: "src/**/*.ts", go: "1.24" };

const enFiles: FieldText = { label: "Files", hint: "Globs, one on each line", placeholder: examples.glob };

export const enFields: Fields = {
  description: { label: "Description", placeholder: "One line on what the rule is for" },
  alwaysApply: { label: "In every request", inherit: "no", choices: { true: "Yes", false: "No" } },
  globs: enFiles,
  paths: enFiles,
  applyTo: enFiles,
  fileMatchPattern: enFiles,
  condition: { label: "Pattern", hint: "A JavaScript regex, searched for in the model's output", placeholder: examples.condition },
  astCondition: { label: "Code pattern", hint: "An ast-grep pattern: $X is one node, $$$X is many", placeholder: examples.ast },
  astUnless: { label: "Code pattern exception", hint: "A regex. Code that matches it is let through" },
  question: { label: "Question for the judge model", hint: "“Yes” must mean that the rule was broken" },
  scope: {
    label: "Watches",
    inherit: "answers, tools",
    placeholder: "tool:write(*.go)",
    choices: {
      text: "Answers",
      thinking: "Reasoning",
      "text, thinking": "Answers and reasoning",
      tool: "All tool calls",
      "tool:edit, tool:write": "File writes and edits",
      "tool:bash": "Shell commands",
      "text, thinking, tool": "Everything",
    },
  },
  interruptMode: {
    label: "On a match",
    inherit: "profile default",
    choices: { always: "Interrupt", "prose-only": "Interrupt prose only", "tool-only": "Interrupt tool calls only", never: "Only remind" },
  },
  matchIn: {
    label: "Part of a source file",
    inherit: "anywhere",
    choices: { code: "Code", comments: "Comments", strings: "Strings", "code, strings": "Code and strings" },
  },
  minGo: { label: "Lowest Go version", placeholder: examples.go },
  agents: { label: "Agents", inherit: "all", choices: { main: "Main agent", sub: "Subagents" } },
  enabled: { label: "Enabled", inherit: "yes", choices: { true: "Yes", false: "No" } },
  trigger: { label: "Applies", choices: { always_on: "Always", glob: "To matching files", model_decision: "When the model asks", manual: "When named" } },
  inclusion: { label: "Applies", choices: { always: "Always", fileMatch: "To matching files", auto: "When the model asks", manual: "When named" } },
};

const zhFiles: FieldText = { label: "文件", hint: "通配符，每行一个", placeholder: examples.glob };

export const zhFields: Fields = {
  description: { label: "描述", placeholder: "用一句话说明规则的用途" },
  alwaysApply: { label: "随每次请求发送", inherit: "否", choices: { true: "是", false: "否" } },
  globs: zhFiles,
  paths: zhFiles,
  applyTo: zhFiles,
  fileMatchPattern: zhFiles,
  condition: { label: "匹配模式", hint: "JavaScript 正则表达式，在模型的输出中查找", placeholder: examples.condition },
  astCondition: { label: "代码模式", hint: "ast-grep 模式：$X 表示一个节点，$$$X 表示多个", placeholder: examples.ast },
  astUnless: { label: "代码模式的例外", hint: "正则表达式，与之匹配的代码会被放行" },
  question: { label: "向评审模型提出的问题", hint: "回答“是”须表示违反了规则" },
  scope: {
    label: "检查范围",
    inherit: "回答和工具",
    placeholder: "tool:write(*.go)",
    choices: {
      text: "回答",
      thinking: "思考过程",
      "text, thinking": "回答和思考过程",
      tool: "所有工具调用",
      "tool:edit, tool:write": "写入和编辑文件",
      "tool:bash": "Shell 命令",
      "text, thinking, tool": "全部",
    },
  },
  interruptMode: {
    label: "命中时",
    inherit: "全局设置",
    choices: { always: "打断", "prose-only": "仅打断文字", "tool-only": "仅打断工具调用", never: "仅提醒" },
  },
  matchIn: { label: "源文件中的位置", inherit: "不限", choices: { code: "代码", comments: "注释", strings: "字符串", "code, strings": "代码和字符串" } },
  minGo: { label: "最低 Go 版本", placeholder: examples.go },
  agents: { label: "适用的 Agent", inherit: "全部", choices: { main: "主 Agent", sub: "子 Agent" } },
  enabled: { label: "启用", inherit: "是", choices: { true: "是", false: "否" } },
  trigger: { label: "生效方式", choices: { always_on: "始终", glob: "匹配文件时", model_decision: "由模型决定", manual: "点名时" } },
  inclusion: { label: "生效方式", choices: { always: "始终", fileMatch: "匹配文件时", auto: "由模型决定", manual: "点名时" } },
};
