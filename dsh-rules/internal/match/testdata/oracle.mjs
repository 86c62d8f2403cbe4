// Answers each {patterns, texts} with JavaScript's own matches, as byte offsets.
// An invalid pattern gets null. A bound between two surrogates moves outward,
// or to the left in an empty match.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

function compile(source) {
  const [group = "", flags = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  try {
    return new RegExp(source.slice(group.length), `g${[...new Set(flags)].join("")}`);
  } catch {
    return null;
  }
}

function offset(text, index, outward) {
  const splitsPair = text.codePointAt(index - 1) > 0xffff;
  return Buffer.byteLength(text.slice(0, splitsPair ? index + outward : index));
}

const bounds = (regexp, text) =>
  [...text.matchAll(regexp)].map((m) => [offset(text, m.index, -1), offset(text, m.index + m[0].length, m[0] ? 1 : -1)]);

const answer = ({ patterns, texts }) =>
  patterns.map(compile).map((regexp) => regexp && texts.map((text) => bounds(regexp, text)));

// Node itself backtracks for hours on a rare random pattern. Its batch gets null for answers.
function answerBatch(trials) {
  try {
    return runInNewContext("run()", { run: () => trials.map(answer) }, { timeout: 30_000 });
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return trials.map(() => null);
  }
}

const trials = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
while (trials.length > 0) answers.push(...answerBatch(trials.splice(0, 100)));
console.log(JSON.stringify(answers));
