// Checks the sidebar and the rules with the third game registered. Plain tsc cannot, since a game's commands are
// unknown to the sidebar's types until it is in the list of games.
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { readWithThirdGame } from "./register";

const folder = fileURLToPath(new URL("../../sidebar", import.meta.url));
const { config } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
const host = Object.assign(ts.createCompilerHost(options), { readFile: readWithThirdGame });
const errors = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options, host));
process.stderr.write(ts.formatDiagnostics(errors, host));
process.exitCode = errors.length ? 1 : 0;
