// The Go methods in internal/plugin, and the parts of their answers that the cockpit draws.
import { mutation, query } from "@dsh-go/web";

export type Template = "idea-to-project" | "learning-engineering" | "web-design-standard";
export type Locale = "zh" | "en";

export interface Place {
  root: string;
  destination: string;
}

export interface Order extends Place {
  template: Template;
  locale: Locale;
}

export interface Fault {
  message: string;
  code?: string | undefined;
  params?: Record<string, string>;
}

export interface Listing {
  names: string[];
  truncated?: boolean;
  skipped?: string[];
}

export interface Overview {
  roots: { path: string; workspaces: Listing; problem?: Fault }[];
  current?: Place;
  setupCommand: string;
  delegate?: string;
}

export interface Action {
  id: string;
  kind: "orient" | "resolve-question" | "review";
  impact?: string;
  nextStep?: string;
}

export interface Learning {
  total: number;
  completed: number;
  inProgress: number;
  needsReview: number;
  notStarted: number;
  current?: string;
}

export interface Problem {
  path: string;
  code: string;
  message: string;
}

export interface Status {
  destination: string;
  manifest: {
    template: string;
    locale: string;
    template_version: string;
    recowork_version: string;
    generated_at: string;
    generator?: { name: string; version: string };
  };
  workflow: { nextStep?: string };
  health: {
    recognizedDocuments: number;
    expectedDocuments: number;
    missingDocuments: string[];
    editedFiles?: string[];
    deletedFiles?: string[];
    problems?: Problem[];
  };
  deck: {
    stage: string | null;
    stageStep?: number;
    blockingCount: number;
    primaryActionId: string;
    actions: Action[];
    memory: { text: string; source: string; topic?: string }[];
    learning?: Learning;
  };
  documents: { path: string; truncated: boolean }[];
}

export interface Task {
  label: string;
  text: string;
}

export interface Dashboard {
  status: Status;
  /** In the order of `status.deck.actions`. */
  tasks: Task[];
  /** Whether this kind of workspace has stages and open questions. */
  staged: boolean;
}

export interface Written {
  destination: string;
  added?: string[];
  preserved?: string[];
  agentsFile?: "created" | "block-appended" | "unchanged";
}

export const getOverview = query<{ conversation: string; known: string[] }, Overview>("overview");
export const getDashboard = query<Place, Dashboard>("dashboard");
export const listImportable = query<{ root: string }, Listing>("importable");
export const previewImport = query<Order, Written>("previewImport");
export const createWorkspace = mutation<Order & { confirmed: boolean }, Written>("create");
export const importProject = mutation<Order & { confirmed: boolean }, Written>("import");
