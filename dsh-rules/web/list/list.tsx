import { Button, Empty } from "@dsh-go/web";
import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import type { Overview, Row } from "../api.ts";
import { useText } from "../text/index.ts";
import { BuiltInGroup } from "./built-ins.tsx";
import { FilterBar, filtered, noFilter, type Filter } from "./filter.tsx";
import { RuleRow, type RowActions } from "./row.tsx";

interface ListProps extends RowActions {
  overview: Overview;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

export function RuleList({ overview, filter, onFilter, ...actions }: ListProps): ReactElement {
  const { list: text, language: wording } = useText();
  const shown = useMemo(() => filtered(overview.rules, filter), [overview, filter]);
  const own = shown.filter((rule) => !rule.builtIn);
  const languages = [...new Set(shown.flatMap((rule) => rule.builtIn?.language ?? []))];
  const narrowed = filter.text !== "" || filter.source !== "" || filter.state !== "";
  const filterKey = JSON.stringify(filter);
  return (
    <>
      <FilterBar filter={filter} sources={overview.audit.bySource} onChange={onFilter} />
      {narrowed && shown.length === 0 && (
        <Empty icon="search" title={text.noMatch} action={<Button small onClick={() => onFilter(noFilter)}>{text.clear}</Button>} />
      )}
      {!narrowed && own.length === 0 && (
        <Empty icon="shield" title={text.noRules}>
          {text.noRulesHint}
        </Empty>
      )}
      {own.length > 0 && <OwnRules key={filterKey} rules={own} {...actions} />}
      {languages.map((language) => (
        <BuiltInGroup
          key={language + filterKey}
          language={language}
          rules={shown.filter((rule) => rule.builtIn?.language === language)}
          startOpen={narrowed}
          {...actions}
        />
      ))}
      {!narrowed && overview.skipped && (
        <details className="rules-skipped">
          <summary>{text.skipped(overview.skipped.length)}</summary>
          {overview.skipped.map(({ path, why }) => (
            <p key={path}>
              <code>{path}</code> {why[wording]}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

const batch = 16;

/** Draws a batch at a time, in a box that scrolls, so that the built-ins stay within reach. */
function OwnRules({ rules, ...actions }: RowActions & { rules: Row[] }): ReactElement {
  const [limit, setLimit] = useState(batch);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const last = list.current?.lastElementChild;
    if (!last || limit >= rules.length) return undefined;
    // A busy page gets several changes in one call, and no further call.
    const drawMore: IntersectionObserverCallback = (changes) => changes.some((change) => change.isIntersecting) && setLimit(limit + batch);
    const observer = new IntersectionObserver(drawMore, { root: list.current, rootMargin: "800px" });
    observer.observe(last);
    return () => observer.disconnect();
  }, [limit, rules]);
  return (
    <ul ref={list} className="rules-list" data-long={rules.length > batch || undefined} aria-label={useText().list.own}>
      {rules.slice(0, limit).map((rule) => (
        <RuleRow key={`${rule.name} ${rule.path}`} rule={rule} {...actions} />
      ))}
    </ul>
  );
}
