import { Component, createElement, type ReactNode } from "react";
import { report } from "../host/context.ts";
import { kit } from "../host/styles.ts";
import { currentKitText } from "./text.ts";

/** Keeps a fault in drawing to its own view, and says so there. DSH would drop the entry in silence. */
export class Boundary extends Component<{ what: string; children?: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(fault: unknown): void {
    report(this.props.what, fault);
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const text = currentKitText();
    const retry = { type: "button", className: kit("button", "small"), onClick: () => this.setState({ failed: false }) };
    return createElement(
      "div",
      { role: "alert", className: kit("notice", "error") },
      text.crashed(PLUGIN_NAME),
      createElement("button", retry, text.retry),
    );
  }
}
