// Installs and builds the workspace, or one package and what it needs.
import { installAndBuild } from "./pnpm.mjs";

installAndBuild(process.argv[2]);
