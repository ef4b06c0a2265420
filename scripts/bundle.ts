import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { NAMESPACE, topLevelDeclarations } from "./declarations";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    legalComments: "none",
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * Escapes every character beyond ASCII, so that no clipboard or console can garble it. esbuild's own option leaves such
 * characters in regular expressions.
 */
const toAscii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * The text of Code.js: the server's bundle, which holds the sidebar's bundle as a string.
 * Tests pass `plugins` to build a variant of the source.
 */
export async function bundleScript(plugins: Plugin[] = []): Promise<string> {
  const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8"));
  const VERSION = JSON.stringify(version);
  const style = await bundle({ entryPoints: ["sidebar/style/index.css"] });
  const sidebar = await bundle({
    entryPoints: ["sidebar/main.tsx"],
    target: "es2022",
    charset: "utf8",
    // sidebar/tsconfig.json says the same, but it does not cover a view that a test's plugin adds from elsewhere.
    jsx: "automatic",
    jsxImportSource: "preact",
    define: { STYLE: JSON.stringify(style) },
    plugins,
  });
  const server = await bundle({
    entryPoints: ["src/addon/index.ts"],
    target: "es2019",
    globalName: NAMESPACE,
    // Google loads the whole script for every call, and only opening the sidebar needs this part.
    define: { VERSION, SIDEBAR_SCRIPT: JSON.stringify(gzipSync(sidebar).toString("base64url")) },
    plugins,
  });
  // A bundle's lines are measured within each source file, so they are broken afterwards.
  const wrapped = await transform(server, { target: "es2019", minifyWhitespace: true, lineLimit: 3000 });
  // `whetstone deploy` knows an installed copy by the first and the last comment.
  return toAscii(`/**
 * Whetstone ${version}: wear and repair of arms and armor. MIT licence.
 * Includes Preact, Papa Parse, Valibot, pure-rand and leven, each under the MIT licence of its authors.
 *
 * @OnlyCurrentDoc
 */

${topLevelDeclarations(runInNewContext(`${server};${NAMESPACE}`))}

${wrapped.code}
// End of Whetstone.
`);
}
