import { Field, Notice, Select, TextField, type Query, type Tone } from "@dsh-go/web";
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from "react";
import type { Sample, Trial, Verdict } from "../api.ts";
import { useText } from "../text/index.ts";

interface TesterProps {
  sample: Sample;
  onChange: (sample: Sample) => void;
  trial: Query<Trial>;
  /** False for conventions that have no patterns. All that can be tried there is a path. */
  watchesOutput: boolean;
}

const tones: Partial<Record<Verdict, Tone>> = {
  interrupt: "warning",
  deny: "warning",
  undecided: "error",
  remind: "info",
  judge: "info",
  attach: "success",
};

// The tester is inside the editor's form, where Enter in a field would save the rule.
const ignoreEnter = (event: KeyboardEvent): void => {
  if (event.key === "Enter") event.preventDefault();
};

export function Tester({ sample, onChange, trial, watchesOutput }: TesterProps): ReactElement {
  const text = useText().tester;
  const verdict = trial.data?.verdict;
  const byPath = verdict === "attach" || verdict === "no-attach";
  const byText = watchesOutput && !byPath;
  const isTool = byText && sample.source === "tool";
  return (
    <section className="rules-tester" aria-label={text.title}>
      <h3>{text.title}</h3>
      {byText && (
        <div className="rules-pair">
          <Select
            label={text.source}
            value={sample.source}
            options={Object.entries(text.sources).map(([value, label]) => ({ value: value as Sample["source"], label }))}
            onChange={(source) => onChange({ ...sample, source })}
          />
          {isTool && <TextField code label={text.tool} value={sample.tool} onChange={(tool) => onChange({ ...sample, tool })} onKeyDown={ignoreEnter} />}
        </div>
      )}
      {(byPath || isTool) && (
        <TextField code label={text.path} placeholder="src/app.ts" value={sample.path} onChange={(path) => onChange({ ...sample, path })} onKeyDown={ignoreEnter} />
      )}
      {byText && <Highlighted value={sample.text} pieces={trial.data?.pieces ?? []} onChange={(typed) => onChange({ ...sample, text: typed })} />}
      <Notice tone="error">{trial.error?.message}</Notice>
      {trial.data && <Notice tone={tones[trial.data.verdict] ?? "neutral"}>{text.verdicts[trial.data.verdict](trial.data.matches)}</Notice>}
    </section>
  );
}

interface HighlightedProps {
  value: string;
  pieces: NonNullable<Trial["pieces"]>;
  onChange: (value: string) => void;
}

/** A text box over an unseen copy of its text, whose marks show through. */
function Highlighted({ value, pieces, onChange }: HighlightedProps): ReactElement {
  const text = useText().tester;
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = useRef<HTMLDivElement>(null);
  const follow = (): void => {
    copy.current?.scrollTo(0, box.current?.scrollTop ?? 0);
  };
  useLayoutEffect(follow);
  return (
    <Field label={text.text}>
      {(control) => (
        <div className="rules-sample">
          <div ref={copy} aria-hidden="true">
            {pieces.map((piece, index) => (piece.match ? <mark key={index}>{piece.text}</mark> : piece.text))}
            {"\n"}
          </div>
          <textarea ref={box} {...control} value={value} placeholder={text.placeholder} spellCheck={false} onChange={(event) => onChange(event.target.value)} onScroll={follow} />
        </div>
      )}
    </Field>
  );
}
