import { Badge, Button, Notice, useAction, useLanguage } from "@dsh-go/web";
import { Fragment, type ReactElement } from "react";
import type { Overview, Status, Template } from "./api.ts";
import { useFlash } from "./copy.tsx";
import { useProblemText } from "./faults.ts";
import { localeNames } from "./order-form.tsx";
import { FileList, Hint, Section, type FileRow } from "./parts.tsx";
import { useText } from "./text.ts";

export function StatusView({ status, root }: { status: Status; root: string }): ReactElement {
  const text = useText();
  const language = useLanguage();
  const problemText = useProblemText();
  const { manifest, health } = status;
  const created = new Date(manifest.generated_at);
  const templateName = Object.hasOwn(text.templates, manifest.template) ? text.templates[manifest.template as Template].name : manifest.template;
  const { name, version } = manifest.generator ?? { name: "RecoWork", version: manifest.recowork_version };

  const marked = (paths: string[] | undefined, badge: NonNullable<FileRow["badge"]>): FileRow[] => (paths ?? []).map((path) => ({ path, badge }));
  const documents = status.documents.map(({ path, truncated }): FileRow =>
    truncated ? { path, badge: { text: text.long, tone: "neutral" }, note: text.longHelp } : { path, badge: { text: text.found, tone: "success" } },
  );
  const changed = [...marked(health.editedFiles, { text: text.edited, tone: "info" }), ...marked(health.deletedFiles, { text: text.deleted, tone: "warning" })];
  const read = <Badge tone={health.missingDocuments.length > 0 ? "warning" : "neutral"}>{text.documentsRead(health.recognizedDocuments, health.expectedDocuments)}</Badge>;
  return (
    <>
      <Section title={text.about}>
        <Facts
          rows={[
            [text.folder, status.destination],
            [text.root, root],
            [text.template, `${templateName} ${manifest.template_version}`],
            [text.locale, localeNames.get(manifest.locale) ?? manifest.locale],
            [text.created, Number.isNaN(created.getTime()) ? "" : created.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })],
            [text.createdBy, `${name} ${version}`],
          ]}
        />
      </Section>
      <Section title={text.health} aside={read}>
        <FileList files={[...documents, ...marked(health.missingDocuments, { text: text.missing, tone: "warning" })]} />
        <Notice tone="warning">{health.problems?.map((problem) => `${problem.path}: ${problemText(problem)}`).join("\n")}</Notice>
      </Section>
      <Section title={text.managed}>{changed.length === 0 ? <Hint>{text.unedited}</Hint> : <FileList files={changed} />}</Section>
    </>
  );
}

export function SettingsSection({ overview, refresh }: { overview: Overview; refresh: () => Promise<unknown> }): ReactElement {
  const text = useText();
  const refreshing = useAction();
  const [refreshed, flash] = useFlash();
  const rows: [string, string][] = [
    [text.allowedRoots, overview.roots.map((root) => root.path).join("\n")],
    [text.initializer, overview.delegate ? `npx --yes ${overview.delegate}` : text.builtIn],
  ];
  return (
    <>
      <Section title={text.settings}>
        <Facts rows={rows} />
        <Hint>{text.changeSettings}</Hint>
      </Section>
      <div className="recowork-buttons">
        <Button small icon="refresh" busy={refreshing.busy} onClick={() => void refreshing.run(async () => refresh().then(() => flash(text.refreshed)))}>
          {text.refresh}
        </Button>
        {refreshed}
      </div>
    </>
  );
}

/** Leaves out the values that an old manifest lacks. */
function Facts({ rows }: { rows: [label: string, value: string][] }): ReactElement {
  return (
    <dl className="recowork-details">
      {rows
        .filter(([, value]) => value !== "")
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
