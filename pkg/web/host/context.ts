/** The part of a Cordis context that pages use. */
export interface Context {
  get(service: string): unknown;
  inject(services: string[], run: (ctx: Context) => void): unknown;
  /** Runs `setup` now, and what it returns when the plugin is unloaded. */
  effect(setup: () => () => void): unknown;
}

/** A value that DSH publishes, in the form that React's useSyncExternalStore reads. */
export interface Store<T> {
  getSnapshot(): T;
  subscribe(listener: () => void): () => void;
}

/** One thing that a plugin adds to DSH Web. It stands or falls alone. */
export interface Feature {
  name: string;
  /** Services beyond the kit's own. Where DSH lacks one, the feature stays idle. */
  needs?: string[];
  setup(ctx: Context): void;
}

const kitServices = ["slots", "connection", "locale", "sessions", "workspaces"];

// Each plugin bundles its own copy of this module, so this is never shared between plugins.
let root: Context | undefined;

/** Looks up a DSH service, which the running version may lack. */
export function optionalService<T>(name: string): T | undefined {
  return root?.get(name) as T | undefined;
}

/** Looks up a DSH service that the kit, or the calling feature, has waited for. */
export function service<T>(name: string): T {
  const found = optionalService<T>(name);
  if (found === undefined) throw new Error(`DSH has no ${name} service`);
  return found;
}

export function report(what: string, fault: unknown): void {
  console.error(`[${PLUGIN_NAME}] ${what} failed:`, fault);
}

/** Runs code that DSH calls. A throw that reached DSH's loader would blank the whole page. */
export function guarded<T>(what: string, run: () => T): T | undefined {
  try {
    return run();
  } catch (fault) {
    report(what, fault);
    return undefined;
  }
}

export function startFeatures(ctx: Context, features: Feature[]): void {
  root = ctx;
  for (const feature of features) {
    guarded(feature.name, () =>
      ctx.inject([...kitServices, ...(feature.needs ?? [])], (scope) => {
        guarded(feature.name, () => feature.setup(scope));
      }),
    );
  }
}
