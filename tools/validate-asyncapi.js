// Reads an AsyncAPI document from standard input, and fails if the official parser finds an error or warns.

import { text } from "node:stream/consumers";
import { DiagnosticSeverity, Parser } from "@asyncapi/parser";

const { document, diagnostics } = await new Parser().parse(await text(process.stdin));
const faults = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
for (const { path, message } of faults) console.error(`AsyncAPI: ${path.join(".")}: ${message}`);
process.exitCode = document && faults.length === 0 ? 0 : 1;
