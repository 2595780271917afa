// npm runs this on `pack`, and on an install from a path.

import { execSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";

// `npx` wants only the command, which needs no build.
if (process.env.npm_command === "exec") process.exit();

// npm does not install a linked folder's tools. The flags override an outer install's settings.
if (!existsSync("node_modules/openapi-typescript")) {
  const flags = "--prefix . --global=false --include=dev --ignore-scripts --no-audit --no-fund";
  execSync(`npm install ${flags}`, { stdio: ["ignore", 2, 2] });
}

await import("./generate.js");
const { default: ts } = await import("typescript");

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, { ...options, noEmit: false, outDir: "dist" });
const problems = ts.getPreEmitDiagnostics(program);
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exit(1);
}

// Both formats have the same declarations, and CommonJS is the ESM code with its imports rewritten.
rmSync("dist", { recursive: true, force: true });
const compilerOptions = { target: options.target, module: ts.ModuleKind.CommonJS };
program.emit(undefined, (path, code) => {
  const name = path.match(/dist\/src\/(.+)$/)?.[1];
  if (!name) return;
  ts.sys.writeFile(`dist/esm/${name}`, code);
  if (name.endsWith(".js")) code = ts.transpileModule(code, { compilerOptions }).outputText;
  ts.sys.writeFile(`dist/cjs/${name}`, code);
});
writeFileSync("dist/cjs/package.json", '{"type": "commonjs"}\n');
