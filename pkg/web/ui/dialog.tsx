import { useLayoutEffect, useRef, type FormEvent, type KeyboardEvent, type ReactElement, type ReactNode, type SyntheticEvent } from "react";
import { createPortal } from "react-dom";
import type { CallError } from "../host/calls.ts";
import { useAction } from "../host/loading.ts";
import { kit } from "../host/styles.ts";
import { Button, IconButton } from "./button.tsx";
import { Notice } from "./states.tsx";
import { useKitText } from "./text.ts";

interface DialogProps {
  title: string;
  subtitle?: ReactNode;
  /** In pixels; a narrow window gets less. */
  width?: number;
  onClose: () => void;
  /** Makes the dialog a form: Enter in a field, or a button of type "submit", calls it. */
  onSubmit?: () => void;
  footer?: ReactNode;
  children?: ReactNode;
}

// React bubbles events through a portal, to whatever DSH control the dialog was opened from.
const keepInside = (event: SyntheticEvent): void => event.stopPropagation();

/**
 * A modal dialog, open while it is mounted. Focus moves to the element marked `data-autofocus`,
 * else to the first field; it stays inside, and goes back on closing.
 */
export function Dialog({ title, subtitle, width = 480, onClose, onSubmit, footer, children }: DialogProps): ReactElement {
  const text = useKitText();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>("[data-autofocus]") ?? dialog?.querySelector<HTMLElement>(":is(input, select, textarea):enabled"))?.focus();
    // When the focused control is removed, keys go to the page behind, where Escape would close
    // DSH's Settings and this dialog with it. The browser still sends the dialog "cancel".
    const shieldPage = (event: Event): void => {
      if (event.target === document.body) event.stopPropagation();
    };
    window.addEventListener("keydown", shieldPage, true);
    return () => {
      window.removeEventListener("keydown", shieldPage, true);
      dialog?.close();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    // DSH's Settings would close on the same Escape.
    event.stopPropagation();
    if (event.key !== "Escape" || event.defaultPrevented || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onClose();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.();
  };
  const cancel = (event: SyntheticEvent): void => {
    // A file input's own "cancel" bubbles here too.
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  };

  // A browser closes a dialog by force on a repeated "cancel", also when its owner keeps it.
  const reopen = (): void => {
    if (ref.current?.open === false) ref.current.showModal();
  };

  const handlers = { onKeyDown, onCancel: cancel, onClose: reopen, onClick: keepInside, onMouseDown: keepInside, onPointerDown: keepInside };
  const Frame = onSubmit ? "form" : "div";
  return createPortal(
    <dialog ref={ref} className={kit("dialog")} style={{ width }} aria-label={title} {...handlers}>
      <Frame className={kit("dialog-frame")} onSubmit={onSubmit && submit}>
        <header>
          <div>
            <h2>{title}</h2>
            {subtitle && <p className={kit("hint")}>{subtitle}</p>}
          </div>
          <IconButton icon="close" label={text.close} onClick={onClose} />
        </header>
        <div className={kit("dialog-body")}>{children}</div>
        {footer && <footer>{footer}</footer>}
      </Frame>
    </dialog>,
    document.body,
  );
}

interface ConfirmProps {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  /** The dialog closes when this succeeds, and shows the error when it does not. */
  onConfirm: () => Promise<unknown> | void;
  onClose: () => void;
  translate?: (error: CallError) => string | undefined;
  children?: ReactNode;
}

export function Confirm({ title, confirmLabel, danger, onConfirm, onClose, translate, children }: ConfirmProps): ReactElement {
  const text = useKitText();
  const action = useAction(translate);
  const confirm = async (): Promise<void> => {
    if (await action.run(async () => onConfirm())) onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose} data-autofocus>
        {text.cancel}
      </Button>
      <Button variant={danger ? "danger" : "primary"} busy={action.busy} onClick={() => void confirm()}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={420} onClose={onClose} footer={footer}>
      {children}
      <Notice tone="error">{action.formError()}</Notice>
    </Dialog>
  );
}
