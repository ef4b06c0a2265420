// Builds dist/, and fails if Google would reject or corrupt the result.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { sidebarPage } from "../src/addon/page";
import { bundleScript } from "./bundle";
import { pageFaults, scriptFaults } from "./bundle-faults";

const code = await bundleScript();
const faults = [...scriptFaults(code), ...pageFaults(sidebarPage({ script: "", state: "" }))];
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}
mkdirSync("dist", { recursive: true });
writeFileSync("dist/Code.js", code);
copyFileSync("appsscript.json", "dist/appsscript.json");
console.error(`Built dist/Code.js, ${Math.round(code.length / 1000)} kB.`);
