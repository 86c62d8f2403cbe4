// Times the tools and the prompt section of recowork-dsh, through its bridge and executable.
import { drive, median } from "./driver.ts";
import { mount } from "./host.ts";

interface Input {
  Bundle: string;
  /** Holds the workspaces "usual" and "tenfold", and the projects "old0", "old1" and so on. */
  Root: string;
  Runs: number;
}

await drive(async ({ Bundle, Root, Runs }: Input) => {
  const host = await mount(Bundle, Root, { allowedRoots: [Root] });
  const status = (destination: string) => () => host.use("recowork_status", { root: Root, destination });
  const choice = { root: Root, template: "idea-to-project", locale: "zh" };
  return {
    Prompt: await median(Runs, "Allowed roots", () => host.prompt()),
    Status: await median(Runs, '"blockingCount":10,', status("usual")),
    TenfoldStatus: await median(Runs, '"blockingCount":100,', status("tenfold")),
    Init: await median(Runs, "initialized", (run) => host.use("recowork_init", { destination: `new${run}`, ...choice })),
    Import: await median(Runs, "block-appended", (run) => host.use("recowork_import", { destination: `old${run}`, ...choice })),
  };
});
