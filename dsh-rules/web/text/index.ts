import { defineText, type CallError } from "@dsh-go/web";
import type { Row } from "../api.ts";
import { en, type Text } from "./en.ts";
import { zh } from "./zh.ts";

export const [useText, currentText] = defineText({ en, zh });

const products: Record<string, string> = {
  native: "DSH / OMP",
  cursor: "Cursor",
  windsurf: "Windsurf",
  cline: "Cline",
  github: "Copilot",
  claude: "Claude Code",
  kiro: "Kiro",
  continue: "Continue",
  trae: "Trae",
  roo: "Roo",
  agents: ".agents",
};

export function sourceName(text: Text, provider: string): string {
  return text.sources[provider] ?? products[provider] ?? provider;
}

export function whyOff(text: Text, { reason, cause }: Row): string {
  return reason ? text.reasons[reason](cause?.[text.language] ?? "") : "";
}

export function useTranslatedError(): (error: CallError) => string | undefined {
  const { errors, language } = useText();
  return ({ code = "", params }) => errors[code] ?? params[language];
}
