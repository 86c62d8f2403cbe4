import { Icon, type ChatRowProps, type IconName } from "@dsh-go/web";
import { useState, type ReactElement } from "react";
import { useText } from "./text/index.ts";

const icons = { interrupt: "stop", denial: "stop", reminder: "bell", attachment: "file", warning: "warning" } satisfies Record<string, IconName>;

interface NoticeData {
  event: keyof typeof icons;
  rules?: { name: string; path?: string }[] | null;
}

export function isRulesNotice(data: unknown): data is NoticeData {
  return Object.hasOwn(icons, (data as Partial<NoticeData> | undefined)?.event ?? "");
}

export function ChatRow({ node }: ChatRowProps<NoticeData>): ReactElement {
  const { events } = useText().chat;
  const [open, setOpen] = useState(false);
  const { summary, text, data } = node.data;
  const rules = data.event === "warning" ? [] : (data.rules ?? []);
  return (
    <div className="rules-notice" data-event={data.event}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={icons[data.event]} size={14} />
        {events[data.event]} <span>{[...new Set(rules.map(({ name }) => name))].join(", ") || summary.replace(`${PLUGIN_NAME}: `, "")}</span>
        <Icon name={open ? "chevronUp" : "chevronDown"} size={12} />
      </button>
      {open && <Bodies rules={rules} text={text} />}
    </div>
  );
}

/** A notice has one block for each rule. Go escapes a closing tag inside a body. */
const block = /^<(system-\w+) [^\n]*>\n(.*?)\n<\/\1>$/gms;

function Bodies({ rules, text }: { rules: NonNullable<NoticeData["rules"]>; text: string }): ReactElement {
  const bodies = [...text.matchAll(block)].map((found) => found[2]);
  if (rules.length === 0 || rules.length !== bodies.length) return <p>{text}</p>;
  return (
    <dl>
      {rules.map(({ name, path }, index) => (
        <div key={index}>
          <dt>
            {name} {path && <code>{path}</code>}
          </dt>
          <dd>{bodies[index]}</dd>
        </div>
      ))}
    </dl>
  );
}
