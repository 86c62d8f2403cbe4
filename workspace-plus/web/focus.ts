import { useEffect, useState } from "react";

/** A folder's row to bring into view, and whether the keyboard goes there or to the form for adding. */
export interface Place {
  row?: string | undefined;
  focus: "row" | "form";
}

/**
 * Moves the keyboard once an edit has been drawn. An edit can remove the control that had the
 * focus, which would otherwise fall out of the dialog.
 */
export function useFocus(): (place: Place) => void {
  const [place, goTo] = useState<Place>({ focus: "form" });
  useEffect(() => {
    const row = document.querySelector(`.wsp-folders > [data-label="${CSS.escape(place.row ?? "")}"]`);
    row?.scrollIntoView({ block: "nearest" });
    const control = place.focus === "row" ? row?.querySelector("button") : undefined;
    (control ?? document.querySelector<HTMLElement>('.wsp-add [name="path"]'))?.focus();
  }, [place]);
  return goTo;
}
