import type { ReactElement, ReactNode } from "react";
import type { Learning } from "./api.ts";
import { Hint, Section } from "./parts.tsx";
import { useText } from "./text.ts";

export function Stage({ stage, step = 0, children }: { stage: string | null; step: number | undefined; children: ReactNode }): ReactElement {
  const text = useText();
  return (
    <Section title={text.stage}>
      <ol className="recowork-steps">
        {text.steps.map((name, i) => (
          <li key={name} data-reached={i < step} aria-current={i + 1 === step ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      {stage === null ? <Hint>{text.noStage}</Hint> : <p>{stage}</p>}
      {children}
    </Section>
  );
}

const unitStates = ["completed", "needsReview", "inProgress", "notStarted"] as const;

export function LearningProgress({ learning }: { learning: Learning }): ReactElement {
  const text = useText();
  if (learning.total === 0) {
    return (
      <Section title={text.progress}>
        <Hint>{text.noUnits}</Hint>
      </Section>
    );
  }
  const present = unitStates.filter((state) => learning[state] > 0);
  return (
    <Section title={text.progress} aside={<Hint>{text.unitsDone(learning.completed, learning.total)}</Hint>}>
      <div className="recowork-meter" aria-hidden="true">
        {present.map((state) => (
          <span key={state} data-state={state} style={{ width: `${(100 * learning[state]) / learning.total}%` }} />
        ))}
      </div>
      <ul className="recowork-legend">
        {present.map((state) => (
          <li key={state} data-state={state}>
            {`${text.unitStates[state]} ${learning[state]}`}
          </li>
        ))}
      </ul>
      {learning.current && <p>{text.currentUnit + learning.current}</p>}
    </Section>
  );
}
