import { useSyncExternalStore } from "react";

/** State for components in different slots, which have no React parent of ours in common. */
export function sharedState<T>(initial: T): [use: () => T, set: (value: T) => void] {
  let current = initial;
  const listeners = new Set<() => void>();

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function useValue(): T {
    return useSyncExternalStore(subscribe, () => current);
  }
  function set(value: T): void {
    current = value;
    listeners.forEach((listener) => listener());
  }
  return [useValue, set];
}
