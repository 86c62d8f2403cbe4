// Go words every refusal and problem in English. These are the same in Chinese, by their codes.
import { CallError, useLanguage, type Query } from "@dsh-go/web";
import type { Fault, Problem } from "./api.ts";

const refusals: Record<string, (subject: string, english: string) => string> = {
  "no-roots": (command) => `还没有允许任何文件夹。请运行：${command}`,
  "root-not-allowed": (root) => `${root} 不在允许的根目录之列。`,
  "root-not-absolute": (root) => `根目录“${root}”不是绝对路径。`,
  "root-missing": (root) => `根目录 ${root} 不存在。请恢复它，或重新运行 recowork-dsh setup。`,
  "not-below-root": () => "请填写根目录之下的相对路径，例如“我的项目”。",
  "leads-outside": (name) => `“${name}”途经的链接指向别处，不在根目录之下。`,
  "bad-name": () => "这个名称不能用作工作区的文件夹名。",
  missing: (path) => `文件夹 ${path} 不存在。`,
  "not-a-folder": (path) => `${path} 或它的上级是一个文件，不是文件夹。`,
  "not-empty": (path) => `${path} 不是空文件夹。请换一个，或改用“导入已有项目”。`,
  empty: (path) => `${path} 是空的，没有可导入的内容。请改用“新建工作区”。`,
  "already-a-workspace": (path) => `${path} 已经是 RecoWork 工作区。`,
  "not-a-workspace": (path) => `${path} 里没有 rw-manifest.json，不是 RecoWork 工作区。`,
  "in-the-way": (path) => `模板需要在 ${path} 建文件夹，但那里是一个链接或文件。项目未作任何改动。`,
  "other-spelling": (path) => `${path} 与模板需要的文件夹只有大小写不同。请先给它改名。项目未作任何改动。`,
  busy: (path) => `${path} 正被其他程序锁定，请稍后再试。`,
  "bad-manifest": (_, english) => `这个工作区的 rw-manifest.json 无法读取。\n${english}`,
  "agents-file": (_, english) => `无法向项目现有的 AGENTS.md 追加内容，项目未作任何改动。\n${english}`,
  "not-written": (_, english) => `写入失败，未作任何改动。\n${english}`,
};

const problems: Record<string, string> = {
  outside: "未读取：它指向工作区之外。",
  "not-a-file": "未读取：它不是普通文件。",
  "too-large": "文件过大，只读取了开头部分，计数可能偏少。",
  "not-utf8": "不是 UTF-8 编码，内容可能读错。请另存为 UTF-8。",
  "unknown-template": "无法识别其中的模板，因此没有读取任何文档。",
  missing: "文件不存在，而阶段要从它读取。",
  "only-prose": "有一节只有正文，其中的内容没有计入。请把每个问题写成一个列表项或表格的一行。",
  "no-status-column": "没有带“状态”列的表格，因此没有统计任何单元。",
  "unknown-status": "有单元的状态不是“未开始、进行中、待复习、已完成”之一，只计入了总数。",
};

// Go's messages begin in lower case. One that begins with a path or a command is left alone.
const sentence = (message: string): string => message.replace(/^(the|cannot|no|another)\b/, (word) => word.charAt(0).toUpperCase() + word.slice(1));

export function useFaultText(): (fault: Fault) => string {
  const language = useLanguage();
  return ({ code = "", params, message }) => (language === "zh" && refusals[code]?.(params?.["subject"] ?? "", message)) || sentence(message);
}

export function useProblemText(): (problem: Problem) => string {
  const language = useLanguage();
  return ({ code, message }) => (language === "zh" && problems[code]) || message;
}

/** The same query, with its error in DSH's language. */
export function useTranslated<Result>(query: Query<Result>): Query<Result> {
  const faultText = useFaultText();
  return { ...query, error: query.error && new CallError({ message: faultText(query.error) }) };
}
