import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { markdownTable } from "../markdown";
import { benchFight } from "./fight";
import { formulaTargets } from "./formulas";
import { benchServer } from "./server";
import { benchSidebar } from "./sidebar";
import { townTargets } from "./town";

const announce = (part: string) => console.error(`${Math.round(process.uptime())} s: timing ${part}.`);
announce("the formulas");
const formulas = formulaTargets();
announce("the server");
const server = benchServer();
announce("the sidebar");
const sidebar = await benchSidebar();
announce("a big fight");
const fight = await benchFight();
announce("a visit to town");
const town = await townTargets();
const targets = [...sidebar.targets, ...fight, ...town, ...server.targets, ...formulas];

const report = [
  `Measured on ${cpus().length} cores (${cpus()[0]?.model.trim()}) with Node ${process.versions.node}.`,
  markdownTable(
    ["Measure", "Target", "Measured", "Beside"],
    targets.map(({ measure, target, measured, holds, beside = "" }) => [
      measure,
      target,
      holds ? measured : `**${measured}: missed**`,
      beside,
    ]),
  ),
  ...sidebar.tables,
  ...server.tables,
].join("\n\n");
console.log(report);

if (process.argv.includes("--write")) {
  const page = "docs/performance.md";
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/## Figures\n[\s\S]*/, () => `## Figures\n\n${report}\n`),
  );
}
if (targets.some(({ holds }) => !holds)) process.exitCode = 1;
