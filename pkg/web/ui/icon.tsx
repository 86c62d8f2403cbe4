import type { ReactElement } from "react";
import { kit } from "../host/styles.ts";

const folder = "M1.8 4.2c0-.8.6-1.4 1.4-1.4h2.6l1.6 1.7h5.4c.8 0 1.4.6 1.4 1.4v5.9c0 .8-.6 1.4-1.4 1.4H3.2c-.8 0-1.4-.6-1.4-1.4z";
const circle = "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8z";

// Our own, on a 16 × 16 grid, because DSH renames its icons between versions.
const paths = {
  bell: "M4 7a4 4 0 0 1 8 0v2.8l1.2 1.9H2.8L4 9.8zM6.6 13.8h2.8",
  check: "m3 8.5 3.3 3.3L13 4.7",
  chevronDown: "m4 6 4 4 4-4",
  chevronRight: "m6 4 4 4-4 4",
  chevronUp: "m4 10 4-4 4 4",
  close: "m3.5 3.5 9 9m0-9-9 9",
  compass: `${circle}M10.5 5.5 9.2 9.2l-3.7 1.3 1.3-3.7z`,
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  edit: "m10.5 2.8 2.7 2.7-7.4 7.4-3.3.6.6-3.3zM9 4.3 11.7 7",
  file: "M3.5 1.8H9l3.5 3.5v8.9h-9zM9 1.8v3.5h3.5",
  folder,
  folderPlus: `${folder}M8 7v3.8M6.1 8.9h3.8`,
  folderTag: "M7 13.2H3.2c-.8 0-1.4-.6-1.4-1.4V4.2c0-.8.6-1.4 1.4-1.4h2.6l1.6 1.7h5.4c.8 0 1.4.6 1.4 1.4V7M8.6 8.2h3l3 3-3 3-3-3zM10.4 10v.1",
  import: "M8 2v8M5 7l3 3 3-3M2.5 10.5v3h11v-3",
  info: `${circle}M8 7.4v3.6M8 5v.1`,
  plus: "M8 3v10M3 8h10",
  refresh: "M13.3 9.4a5.5 5.5 0 1 1-.6-4.2M13.2 2v3.4H9.8",
  search: "M7 2.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zm3.5 8.3L14 14",
  send: "M14 2 2 6.5l5 2.5 2.5 5zM14 2 7 9",
  shield: "M8 1.7 2.8 3.6v4c0 3.1 2 5.4 5.2 6.7 3.2-1.3 5.2-3.6 5.2-6.7v-4z",
  stop: `${circle}M3.7 3.7l8.6 8.6`,
  trash: "M2.5 4h11M6 4V2.2h4V4M3.8 4l.6 9.8h7.2l.6-9.8M6.6 6.8V11M9.4 6.8V11",
  warning: "M8 2 1.6 13.4h12.8zM8 6.5v3.2M8 11.5v.1",
};

export type IconName = keyof typeof paths;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg className={kit("icon")} width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
