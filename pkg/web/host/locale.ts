import { useSyncExternalStore } from "react";
import { service, type Store } from "./context.ts";

export type Language = "en" | "zh";

const locale = (): Store<{ active: string }> => service("locale");
const subscribe = (listener: () => void): (() => void) => locale().subscribe(listener);

export function currentLanguage(): Language {
  return locale().getSnapshot().active.startsWith("zh") ? "zh" : "en";
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage);
}

/**
 * Pairs two dictionaries of one shape; an entry that takes values is a function.
 * The first result is a hook that follows DSH's language, the second reads it outside React.
 */
export function defineText<T>(text: { en: T; zh: NoInfer<T> }): [useText: () => T, currentText: () => T] {
  return [() => text[useLanguage()], () => text[currentLanguage()]];
}
