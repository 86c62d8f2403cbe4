import { Notice } from "@dsh-go/web";
import type { ReactElement } from "react";
import type { Imported, Problems, Saved } from "./api.ts";
import { translate, useText } from "./text.ts";

/** What is wrong with the state file. */
export function ProblemNotices({ fileProblem, warnings }: Problems): ReactElement {
  const text = useText();
  return (
    <>
      <Notice tone="error">{fileProblem && `${text.fileProblem}\n${fileProblem}`}</Notice>
      <Notice tone="warning">{warnings?.join("\n")}</Notice>
    </>
  );
}

/** What the last edit did that the list does not show. */
export function SavedNotices({ saved }: { saved: Saved | Imported | undefined }): ReactElement {
  const text = useText();
  const imported = saved && "added" in saved ? saved : undefined;
  const skipped = imported?.skipped.map((each) => (each.path ? text.skipped(each.path, translate(each) ?? each.reason) : each.reason)) ?? [];
  return (
    <>
      <Notice tone={skipped.length > 0 ? "info" : "success"}>{imported && [text.imported(imported.added.length), ...skipped].join("\n")}</Notice>
      <Notice tone="info">{saved?.noteCut && text.noteCut}</Notice>
      <Notice tone="info">{saved?.backup && text.backup(saved.backup)}</Notice>
    </>
  );
}
