import type { CSSProperties, ReactElement } from "react";
import type { Audit, Share } from "../api.ts";
import { useText } from "../text/index.ts";

const palette = ["#4d6bfe", "#14b8a6", "#a855f7", "#ec4899", "#0ea5e9", "#84cc16", "#f97316"];

const muted = "color-mix(in srgb, #7f93e8 45%, var(--dsw-alias-bg-layer-2))";

// These keep their colour whichever others are present. The built-ins fill most of each bar, so
// what they count under is muted.
const fixedColours: Record<string, string> = {
  fired: "var(--dsw-alias-state-success-primary)",
  standing: "#4d6bfe",
  "never-fired": muted,
  off: "var(--dsw-alias-state-warn-primary)",
  stream: muted,
  "builtin-defaults": muted,
};

interface ShareBarProps<Key extends string> {
  title: string;
  shares: Share<Key>[];
  label: (key: Key) => string;
}

export function ShareBar<Key extends string>({ title, shares, label }: ShareBarProps<Key>): ReactElement {
  const colour = (key: Key, index: number): CSSProperties => ({ color: fixedColours[key] ?? palette[index % palette.length] });
  return (
    <figure className="rules-share">
      <figcaption>{title}</figcaption>
      <div aria-hidden="true">
        {shares.map(({ key, count }, index) => (
          <i key={key} style={{ ...colour(key, index), flexGrow: count }} />
        ))}
      </div>
      <ul>
        {shares.map(({ key, count }, index) => (
          <li key={key}>
            <i style={colour(key, index)} />
            {label(key)} {count.toLocaleString()}
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function Ranking({ ranking, onPick }: { ranking: Audit["ranking"]; onPick: (name: string) => void }): ReactElement {
  const text = useText().audit;
  const most = Math.max(...ranking.map(({ here, elsewhere }) => here + elsewhere));
  const width = (count: number): CSSProperties => ({ width: `${(100 * count) / most}%` });
  return (
    <figure className="rules-ranking">
      <figcaption>{text.ranking}</figcaption>
      {ranking.length === 0 && <p>{text.noDeliveries}</p>}
      {ranking.map(({ name, here, elsewhere }) => (
        <button key={name} type="button" title={text.split(here, elsewhere)} onClick={() => onPick(name)}>
          <span>{name}</span> <b>{(here + elsewhere).toLocaleString()}</b>
          <span aria-hidden="true">
            <i style={width(here)} />
            <i style={width(elsewhere)} />
          </span>
        </button>
      ))}
    </figure>
  );
}
