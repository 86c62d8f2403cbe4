import type { ReactElement } from "react";
import type { Audit } from "../api.ts";
import { noFilter, type Filter } from "../list/filter.tsx";
import { sourceName, useText } from "../text/index.ts";
import { Ranking, ShareBar } from "./charts.tsx";

interface AuditProps {
  audit: Audit;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

export function AuditView({ audit, filter, onFilter }: AuditProps): ReactElement {
  const text = useText();
  const totals: [Filter["state"], string, number][] = [
    ["", text.audit.found, audit.found],
    ["on", text.audit.inForce, audit.inForce],
    ["off", text.states.off, audit.off],
    ["never-fired", text.states["never-fired"], audit.neverFired],
  ];
  return (
    <section className="rules-audit" aria-label={text.audit.title}>
      <div className="rules-totals">
        {totals.map(([state, label, count]) => (
          <button key={state} type="button" aria-pressed={filter.state === state} onClick={() => onFilter({ ...noFilter, state })}>
            <strong>{count.toLocaleString()}</strong> {label}
          </button>
        ))}
        <p>
          <strong>{audit.here.toLocaleString()}</strong> {text.audit.here}
        </p>
        <p>
          <strong>{audit.elsewhere.toLocaleString()}</strong> {text.audit.elsewhere}
        </p>
      </div>
      <div className="rules-charts">
        <div>
          <ShareBar title={text.source} shares={audit.bySource} label={(key) => sourceName(text, key)} />
          <ShareBar title={text.state} shares={audit.byState} label={(key) => text.states[key]} />
          <ShareBar title={text.trigger} shares={audit.byTrigger} label={(key) => text.activations[key]} />
        </div>
        <Ranking ranking={audit.ranking} onPick={(name) => onFilter({ ...noFilter, text: name })} />
      </div>
      <p className="rules-cost">{audit.cost.bytes === 0 ? text.audit.noCost : text.audit.cost(audit.cost)}</p>
    </section>
  );
}
