import { useId, type InputHTMLAttributes, type ReactElement, type ReactNode, type TextareaHTMLAttributes } from "react";
import { kit } from "../host/styles.ts";
import { Icon } from "./icon.tsx";

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | undefined;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label, a control and the line beneath it, tied together for assistive technology. */
export function Field({ label, hideLabel, hint, error, children }: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = `${PLUGIN_NAME}${useId()}`;
  const noteId = error || hint ? `${id}note` : undefined;
  return (
    <div className={kit("field")}>
      <label htmlFor={id} className={kit(hideLabel ? "unseen" : "label")}>
        {label}
      </label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": noteId })}
      {noteId && (
        <p id={noteId} role={error ? "alert" : undefined} className={kit(error ? "field-error" : "hint")}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Monospaced, for paths, patterns and code. */
  code?: boolean;
}

export type TextFieldProps = TextProps & Omit<InputHTMLAttributes<HTMLInputElement>, keyof TextProps> & { after?: ReactNode };

/** One line of text. `after` sits on the input's right. */
export function TextField({ label, hideLabel = false, hint, error, onChange, code, after, ...native }: TextFieldProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <div className={kit("input-row")}>
          <input
            className={kit("input", code && "code")}
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => onChange(event.target.value)}
            {...control}
            {...native}
          />
          {after}
        </div>
      )}
    </Field>
  );
}

type TextAreaProps = TextProps & Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, keyof TextProps>;

export function TextArea({ label, hideLabel = false, hint, error, onChange, code, ...native }: TextAreaProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <textarea
          className={kit("input", "textarea", code && "code")}
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...native}
        />
      )}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value extends string> extends FieldProps {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
  small?: boolean;
}

export function Select<Value extends string>({ value, options, onChange, disabled, small, ...field }: SelectProps<Value>): ReactElement {
  return (
    <Field {...field}>
      {(control) => (
        <div className={kit("select")}>
          <select
            className={kit("input", small && "small")}
            value={value}
            disabled={disabled}
            onChange={(event) => onChange(event.target.value as Value)}
            {...control}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="chevronDown" size={14} />
        </div>
      )}
    </Field>
  );
}

interface ToggleProps {
  label: string;
  hideLabel?: boolean;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

function Toggle({ kind, label, hideLabel, checked, onChange, disabled }: ToggleProps & { kind: "switch" | "checkbox" }): ReactElement {
  return (
    <label className={kit("toggle")}>
      <input type="checkbox" role={kind} className={kit(kind)} checked={checked} disabled={disabled} onChange={(event) => onChange(event.target.checked)} />
      <span className={kit(hideLabel && "unseen")}>{label}</span>
    </label>
  );
}

/** A setting that takes effect at once. */
export function Switch(props: ToggleProps): ReactElement {
  return <Toggle kind="switch" {...props} />;
}

/** A choice that is part of a form. */
export function Checkbox(props: ToggleProps): ReactElement {
  return <Toggle kind="checkbox" {...props} />;
}
