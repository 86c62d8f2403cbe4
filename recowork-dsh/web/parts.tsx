import { Badge, Notice, type Option, type Tone } from "@dsh-go/web";
import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import type { Listing } from "./api.ts";
import { useText } from "./text.ts";

interface TabsProps<Value extends string> {
  label: string;
  tabs: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  className: string;
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, className, children }: TabsProps<Value>): ReactElement {
  const id = useId();
  const chosen = useRef<HTMLButtonElement>(null);
  const shown = useRef(value);
  useEffect(() => {
    // Whatever changed the tab was either another tab, or a button that has now gone with its view.
    if (shown.current !== value) chosen.current?.focus();
    shown.current = value;
  }, [value]);

  const move = (event: KeyboardEvent): void => {
    const at = tabs.findIndex((tab) => tab.value === value);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (tab === undefined) return;
    event.preventDefault();
    onChange(tab.value);
  };
  return (
    <div className={className}>
      <div role="tablist" aria-label={label}>
        {tabs.map((tab) => {
          const selected = tab.value === value;
          const state = { id: id + tab.value, "aria-selected": selected, tabIndex: selected ? 0 : -1, ref: selected ? chosen : null };
          return (
            <button key={tab.value} type="button" role="tab" {...state} onClick={() => onChange(tab.value)} onKeyDown={move}>
              {tab.label}
            </button>
          );
        })}
      </div>
      <div role="tabpanel" className="recowork-view" aria-labelledby={id + value}>
        {children}
      </div>
    </div>
  );
}

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <section className="recowork-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className="recowork-hint">{children}</p>;
}

export interface FileRow {
  path: string;
  badge?: { text: string; tone: Tone };
  note?: string | undefined;
}

export function FileList({ files }: { files: FileRow[] }): ReactElement {
  return (
    <ul className="recowork-files">
      {files.map(({ path, badge, note }) => (
        <li key={path}>
          <div>
            <code>{path}</code>
            {note && <Hint>{note}</Hint>}
          </div>
          {badge && <Badge tone={badge.tone}>{badge.text}</Badge>}
        </li>
      ))}
    </ul>
  );
}

const maxSkippedNames = 10;

/** Says what a listing leaves out. */
export function ListingNotices({ listing: { names, truncated, skipped = [] } }: { listing: Listing }): ReactElement {
  const text = useText();
  const more = skipped.length > maxSkippedNames ? ` (+${skipped.length - maxSkippedNames})` : "";
  return (
    <>
      <Notice tone="warning">{truncated && text.truncated(names.length)}</Notice>
      <Notice>{skipped.length > 0 && text.skipped(skipped.slice(0, maxSkippedNames).join(", ") + more)}</Notice>
    </>
  );
}
