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
const problems = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exit(1);
}

rmSync("dist", { recursive: true, force: true });
const formats = {
  esm: {},
  cjs: { module: ts.ModuleKind.CommonJS, moduleResolution: ts.ModuleResolutionKind.Node10 },
};
for (const [name, format] of Object.entries(formats)) {
  const emitting = { ...options, ...format, noEmit: false, noCheck: true, outDir: `dist/${name}` };
  ts.createProgram(["src/index.ts"], emitting).emit();
}
writeFileSync("dist/cjs/package.json", '{"type": "commonjs"}\n');
