import type { ButtonHTMLAttributes, ReactElement } from "react";
import { kit } from "../host/styles.ts";
import { Icon, type IconName } from "./icon.tsx";

type NativeProps = ButtonHTMLAttributes<HTMLButtonElement>;

interface ButtonProps extends NativeProps {
  variant?: "outline" | "primary" | "ghost" | "danger";
  small?: boolean;
  icon?: IconName;
  /** Ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ variant = "outline", small, icon, busy, className = "", onClick, children, ...native }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`${kit("button", variant, small && "small")} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...native}
    >
      {icon && <Icon name={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, className = "", ...native }: NativeProps & { icon: IconName; label: string }): ReactElement {
  return (
    <button type="button" className={`${kit("icon-button")} ${className}`} aria-label={label} title={label} {...native}>
      <Icon name={icon} />
    </button>
  );
}
