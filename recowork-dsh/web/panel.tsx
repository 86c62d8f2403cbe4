import { Icon, IconButton, sharedState } from "@dsh-go/web";
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from "react";
import { Cockpit } from "./cockpit.tsx";
import { useText } from "./text.ts";

const launcherId = "recowork-launcher";

const [useOpen, setOpen] = sharedState(false);

/** The collapsed cockpit. `wide` is false while DSH's sidebar is a rail of icons. */
export function Launcher({ wide = true }: { wide?: boolean }): ReactElement {
  const expanded = useOpen();
  return (
    <button type="button" id={launcherId} className="recowork-launcher" data-wide={wide} aria-label="RecoWork" title="RecoWork" aria-expanded={expanded} onClick={() => setOpen(!expanded)}>
      <Icon name="compass" size={wide ? 16 : 18} />
      {wide && "RecoWork"}
    </button>
  );
}

/** While it is collapsed, the cockpit loads nothing. */
export function Panel(): ReactElement | null {
  return useOpen() ? <OpenPanel /> : null;
}

function collapse(): void {
  setOpen(false);
  document.getElementById(launcherId)?.focus();
}

function collapseOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.nativeEvent.isComposing) return;
  event.stopPropagation();
  collapse();
}

function OpenPanel(): ReactElement {
  const text = useText();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <aside ref={panel} className="recowork-panel" aria-label="RecoWork" tabIndex={-1} onKeyDown={collapseOnEscape}>
      <header>
        <Icon name="compass" />
        <h2>RecoWork</h2>
        <IconButton icon="close" label={text.collapse} onClick={collapse} />
      </header>
      <Cockpit />
    </aside>
  );
}
