// The browser kit that every plugin's page is built on. host/ talks to DSH and knows how its
// versions differ; ui/ draws.
import { startFeatures, type Context, type Feature } from "./host/context.ts";
import { addStyles } from "./host/styles.ts";
import kitStyles from "./ui/kit.css";

export { CallError, mutation, query, type Method } from "./host/calls.ts";
export { chatRows, type ChatRowProps } from "./host/chat.ts";
export { service, type Context, type Feature } from "./host/context.ts";
export { useAction, useQuery, type Action, type Query } from "./host/loading.ts";
export { defineText, useLanguage, type Language } from "./host/locale.ts";
export {
  addWorkspace,
  openSession,
  queuePrompt,
  sessionById,
  useCurrentSession,
  useCurrentWorkspace,
  useWorkspaces,
  workspaceOf,
  type Session,
  type Workspace,
} from "./host/sessions.ts";
export { addToPluginRow, addToSlot } from "./host/slots.ts";
export { Button, IconButton } from "./ui/button.tsx";
export { Confirm, Dialog } from "./ui/dialog.tsx";
export { Checkbox, Field, Select, Switch, TextArea, TextField, type Option } from "./ui/fields.tsx";
export { FolderField } from "./ui/folder-field.tsx";
export { Icon, type IconName } from "./ui/icon.tsx";
export { sharedState } from "./ui/shared-state.ts";
export { Badge, Empty, Loaded, Notice, type Tone } from "./ui/states.tsx";
export { WorkspaceRowActions } from "./ui/workspace-row.tsx";

/** A page's top-level `inject`. It is empty because DSH blanks its whole UI over a missing service. */
export const inject: string[] = [];

/** Starts a plugin's browser half. Call it from `apply`. */
export function start(ctx: Context, page: { styles: string; features: Feature[] }): void {
  const styles: Feature = { name: "styles", setup: (scope) => addStyles(scope, `${kitStyles}\n${page.styles}`) };
  startFeatures(ctx, [styles, ...page.features]);
}
