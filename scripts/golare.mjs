// Runs the CLI in this very process, so that signals reach it.
import './install.mjs';
import { pathToFileURL } from 'node:url';

const { command } = await import('./current-build.mjs');
await import(pathToFileURL(command).href);
