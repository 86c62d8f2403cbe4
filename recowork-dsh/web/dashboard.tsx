import { Badge, Button, Notice } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import type { Action, Dashboard, Status, Task } from "./api.ts";
import { Hint, Section } from "./parts.tsx";
import { LearningProgress, Stage } from "./progress.tsx";
import { ConversationNotice, TaskCard, TaskRow } from "./task.tsx";
import { useText } from "./text.ts";

type Offered = Action & { task: Task };

const decisionsAtFirst = 3;

export function DashboardView({ dashboard, isCurrent, onDetails }: { dashboard: Dashboard; isCurrent: boolean; onDetails: () => void }): ReactElement {
  const text = useText();
  const { status, tasks, staged } = dashboard;
  const { deck, health, workflow } = status;
  const offered = deck.actions.flatMap((action, i): Offered[] => (tasks[i] ? [{ ...action, task: tasks[i] }] : []));
  const primary = offered.find((action) => action.id === deck.primaryActionId);
  const others = offered.filter((action) => action !== primary && action.kind !== "resolve-question");
  const details = (
    <Button small onClick={onDetails}>
      {text.details}
    </Button>
  );
  return (
    <>
      {!isCurrent && <ConversationNotice path={status.destination} />}
      <Notice tone="warning" action={details}>
        {(health.missingDocuments.length > 0 || health.problems !== undefined) && text.unhealthy}
      </Notice>
      {primary && (
        <TaskCard key={primary.id} task={primary.task}>
          <Labelled label={text.nextStep} value={primary.kind === "orient" ? workflow.nextStep : primary.nextStep} />
        </TaskCard>
      )}
      {staged && <Decisions questions={offered.filter((action) => action.kind === "resolve-question")} total={deck.blockingCount} />}
      {staged && (
        <Stage stage={deck.stage} step={deck.stageStep}>
          {primary?.kind !== "orient" && <Labelled label={text.nextStep} value={workflow.nextStep} />}
        </Stage>
      )}
      {deck.learning && <LearningProgress learning={deck.learning} />}
      <Memory facts={deck.memory} />
      <ul className="recowork-tasks">
        {others.map(({ id, task }) => (
          <TaskRow key={id} task={task} />
        ))}
      </ul>
    </>
  );
}

function Labelled({ label, value }: { label: string; value: string | undefined }): ReactElement | null {
  return value ? <Hint>{label + value}</Hint> : null;
}

function Decisions({ questions, total }: { questions: Offered[]; total: number }): ReactElement {
  const text = useText();
  const [all, setAll] = useState(false);
  const foldable = questions.length > decisionsAtFirst + 1;
  const folded = foldable && !all;
  return (
    <Section title={text.decisions} aside={total > 0 && <Badge tone="warning">{total}</Badge>}>
      {total === 0 && <Hint>{text.noDecisions}</Hint>}
      <ul className="recowork-tasks">
        {questions.slice(0, folded ? decisionsAtFirst : undefined).map(({ id, task, impact }) => (
          <TaskRow key={id} task={task}>
            <Labelled label={text.impact} value={impact} />
          </TaskRow>
        ))}
      </ul>
      {!folded && total > questions.length && <Hint>{text.unlisted(total - questions.length)}</Hint>}
      {foldable && (
        <Button variant="ghost" small icon={all ? "chevronUp" : "chevronDown"} aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? text.showFewer : text.showAll(total - decisionsAtFirst)}
        </Button>
      )}
    </Section>
  );
}

function Memory({ facts }: { facts: Status["deck"]["memory"] }): ReactElement {
  const text = useText();
  return (
    <Section title={text.memory} aside={<code className="recowork-hint">{facts[0]?.source.split("/").at(-1)}</code>}>
      {facts.length === 0 && <Hint>{text.noMemory}</Hint>}
      <ul className="recowork-facts">
        {facts.map((fact, i) => (
          // oxlint-disable-next-line react/no-array-index-key -- Two facts may read the same, and none holds state.
          <li key={i}>
            {fact.topic !== facts[i - 1]?.topic && <Hint>{fact.topic}</Hint>}
            {fact.text}
          </li>
        ))}
      </ul>
    </Section>
  );
}
