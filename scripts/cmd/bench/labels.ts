// Times what workspace-plus adds to a conversation, through its bridge and executable.
import { drive, median } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  DSHHome: string;
  Workspace: string;
  /** A label of that workspace. */
  Label: string;
  /** The workspaces in DSH's sidebar. */
  Listed: string[];
}

await drive(async ({ Bundle, DSHHome, Workspace, Label, Listed }: Input) => {
  process.env["DSH_HOME"] = DSHHome;
  const host = await mount(Bundle, Workspace, {}, {
    sandboxPolicy: { resolve: () => ({ mode: "workspace-write" }) },
    workspaceRegistry: { list: () => Listed.map((path) => ({ id: path, path, title: path })) },
  });
  const write = { file_path: "src/index.ts", content: "export {};\n".repeat(200) };
  const row = `- ${Label}: `;
  return {
    First: await median(1, row, () => host.prompt()),
    Table: await median(501, row, () => host.prompt()),
    Guard: await median(501, "allow", () => host.check("write", write)),
    List: await median(101, row, () => host.use("workspace_dirs", { action: "list" })),
    Command: await median(101, Label, () => host.command("dirs")),
    Update: await median(9, "Updated", (run) => host.use("workspace_dirs", { action: "update", label: Label, note: `edit ${run}` })),
  };
});
