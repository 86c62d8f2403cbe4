import { TextArea } from "@dsh-go/web";
import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { useText } from "./text.ts";

const flashMilliseconds = 4000;

/** A short-lived word that something worked. Each `flash` shows it afresh. */
export function useFlash(): [message: ReactElement | undefined, flash: (text: string) => void] {
  const [shown, setShown] = useState<{ text: string }>();
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), flashMilliseconds);
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown && <output className="recowork-flash">{shown.text}</output>, (text) => setShown({ text })];
}

/** Copies text. Browsers have no clipboard for pages served over plain HTTP from another machine, so the text is shown then. */
export function useCopy(): { copy: (value: string) => void; outcome: ReactNode } {
  const text = useText();
  const [copied, flash] = useFlash();
  const [uncopied, setUncopied] = useState<string>();
  const copy = async (value: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setUncopied(undefined);
      flash(text.copied);
    } catch {
      setUncopied(value);
    }
  };
  const fallback = uncopied && <TextArea label={text.copyFailed} value={uncopied} rows={5} readOnly autoFocus onFocus={(event) => event.target.select()} onChange={setUncopied} />;
  return { copy: (value) => void copy(value), outcome: fallback || copied };
}
