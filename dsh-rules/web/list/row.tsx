import { Badge, Icon, type Action } from "@dsh-go/web";
import { memo, type ReactElement, type ReactNode } from "react";
import type { Row } from "../api.ts";
import { sourceName, useText, whyOff } from "../text/index.ts";

export interface RowActions {
  onOpen: (name: string) => void;
  run: Action["run"];
}

/** One rule. `children` are its controls. */
export const RuleRow = memo(function RuleRow({ rule, onOpen, children }: Pick<RowActions, "onOpen"> & { rule: Row; children?: ReactNode }): ReactElement {
  const text = useText();
  const off = rule.state === "off";
  return (
    <li className="rules-row" data-off={off || undefined}>
      <div>
        <div className="rules-row-head">
          {rule.opens ? (
            <button type="button" className="rules-name" onClick={() => onOpen(rule.name)}>
              {rule.name}
            </button>
          ) : (
            <span className="rules-name">{rule.name}</span>
          )}
          {off && <Badge tone="warning">{text.states.off}</Badge>}
          {rule.reason !== "unreadable" && <Badge tone={off ? "neutral" : "info"}>{text.activations[rule.activation]}</Badge>}
          {rule.mode && <Badge tone={off || rule.mode === "never" ? "neutral" : "error"}>{text.modes[rule.mode]}</Badge>}
          {rule.here > 0 && <Badge tone="success">{text.list.delivered(rule.here)}</Badge>}
          {rule.elsewhere > 0 && <Badge>{text.list.elsewhere(rule.elsewhere)}</Badge>}
        </div>
        {off && <Remark icon="info">{whyOff(text, rule)}</Remark>}
        {rule.overBudget && <Remark icon="warning">{text.list.overBudget}</Remark>}
        {rule.warnings?.map((warning) => (
          <Remark key={warning.en} icon="warning">
            {warning[text.language]}
          </Remark>
        ))}
        {rule.description && <p title={rule.description}>{rule.description}</p>}
        {rule.path && (
          <p className="rules-origin">
            {sourceName(text, rule.provider)} · <code>{rule.path}</code>
            {rule.globs && <> · <code>{rule.globs.join(", ")}</code></>}
          </p>
        )}
      </div>
      {children && <div className="rules-controls">{children}</div>}
    </li>
  );
});

function Remark({ icon, children }: { icon: "info" | "warning"; children: string }): ReactElement {
  return (
    <p className="rules-remark">
      <Icon name={icon} size={13} />
      {children}
    </p>
  );
}
