import { addWorkspace, Button, IconButton, Notice, openSession, queuePrompt, useAction, useCurrentSession } from "@dsh-go/web";
import type { ReactElement, ReactNode } from "react";
import type { Task } from "./api.ts";
import { useCopy, useFlash } from "./copy.tsx";
import { useText } from "./text.ts";

/** The two ways of handing a task to the agent, and the line that says how it went. */
function useHandOver(task: Task): { send: () => void; copy: () => void; busy: boolean; outcome: ReactNode } {
  const text = useText();
  const session = useCurrentSession();
  const sending = useAction();
  const [sent, flash] = useFlash();
  const { copy, outcome: copied } = useCopy();
  const queue = async (): Promise<void> => {
    if (session === undefined) throw new Error(text.sendNeedsConversation);
    await queuePrompt(session.id, task.text);
    flash(session.running ? text.queued : text.sent);
  };
  const outcome = (
    <>
      {sent}
      {copied}
      <Notice tone="error">{sending.formError()}</Notice>
    </>
  );
  return { send: () => void (sending.busy || sending.run(queue)), copy: () => copy(task.text), busy: sending.busy, outcome };
}

export function TaskCard({ task, children }: { task: Task; children: ReactNode }): ReactElement {
  const text = useText();
  const { send, copy, busy, outcome } = useHandOver(task);
  return (
    <section className="recowork-continue" aria-label={text.continue}>
      <h3>{text.continue}</h3>
      <p className="recowork-lead">{task.label}</p>
      {children}
      <div className="recowork-buttons">
        <Button variant="primary" small icon="send" busy={busy} onClick={send}>
          {text.send}
        </Button>
        <Button small icon="copy" onClick={copy}>
          {text.copy}
        </Button>
      </div>
      {outcome}
    </section>
  );
}

export function TaskRow({ task, children }: { task: Task; children?: ReactNode }): ReactElement {
  const text = useText();
  const { send, copy, outcome } = useHandOver(task);
  return (
    <li className="recowork-task">
      <div>
        <p>{task.label}</p>
        {children}
        {outcome}
      </div>
      <IconButton icon="send" label={text.sendItem(task.label)} title={text.send} onClick={send} />
      <IconButton icon="copy" label={text.copyItem(task.label)} title={text.copy} onClick={copy} />
    </li>
  );
}

/** For when the open conversation is not in the workspace, where DSH's sandbox would keep it from writing. */
export function ConversationNotice({ path }: { path: string }): ReactElement {
  const text = useText();
  const session = useCurrentSession();
  const opening = useAction();
  const open = (): void => void opening.run(async () => openSession((await addWorkspace(path)).workspaceId));
  const button = (
    <Button small busy={opening.busy} onClick={open}>
      {text.openConversation}
    </Button>
  );
  return (
    <Notice tone={opening.error ? "error" : "neutral"} action={button}>
      {opening.formError() ?? (session ? text.elsewhere : text.noConversation)}
    </Notice>
  );
}
