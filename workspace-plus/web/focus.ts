/**
 * Runs once React has drawn what an edit changed. An edit can remove the control that had the
 * keyboard's focus, which would otherwise fall out of the dialog.
 */
function afterDrawing(run: () => void): void {
  requestAnimationFrame(run);
}

/** Brings a folder's row into view, and with `focus` puts the keyboard on its first button. */
export function showRow(label: string, { focus }: { focus: boolean }): void {
  afterDrawing(() => {
    const row = document.querySelector(`.wsp-folders > [data-label="${CSS.escape(label)}"]`);
    row?.scrollIntoView({ block: "nearest" });
    if (focus) row?.querySelector("button")?.focus();
  });
}

/** Puts the keyboard on a field of the form for adding. */
export function focusAddForm(field = "path"): void {
  afterDrawing(() => document.querySelector<HTMLElement>(`.wsp-add [name="${field}"]`)?.focus());
}
