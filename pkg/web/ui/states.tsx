import type { ReactElement, ReactNode } from "react";
import type { Query } from "../host/loading.ts";
import { kit } from "../host/styles.ts";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { useKitText } from "./text.ts";

export type Tone = "neutral" | "info" | "success" | "warning" | "error";

const toneIcons: Record<Tone, IconName> = { neutral: "info", info: "info", success: "check", warning: "warning", error: "warning" };

/** A message in a tinted box. With no children it draws nothing. */
export function Notice({ tone = "neutral", action, children }: { tone?: Tone; action?: ReactNode; children?: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <div role={tone === "error" ? "alert" : "status"} className={kit("notice", tone)}>
      <Icon name={toneIcons[tone]} />
      <div>{children}</div>
      {action}
    </div>
  );
}

export function Badge({ tone = "neutral", title, children }: { tone?: Tone; title?: string; children: ReactNode }): ReactElement {
  return (
    <span className={kit("badge", tone)} title={title}>
      {children}
    </span>
  );
}

export function Empty({ icon, title, action, children }: { icon?: IconName; title: string; action?: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <div className={kit("empty")}>
      {icon && <Icon name={icon} size={24} />}
      <strong>{title}</strong>
      {children && <div>{children}</div>}
      {action}
    </div>
  );
}

/** Draws a query's data, and its loading and error states. */
export function Loaded<Result>({ query, children }: { query: Query<Result>; children: (data: Result) => ReactNode }): ReactElement {
  const text = useKitText();
  const retry = (
    <Button small onClick={() => void query.reload()}>
      {text.retry}
    </Button>
  );
  return (
    <>
      <Notice tone="error" action={retry}>
        {query.error?.message}
      </Notice>
      {query.data === undefined ? query.loading && <output className={kit("empty", "loading")}>{text.loading}</output> : children(query.data)}
    </>
  );
}
