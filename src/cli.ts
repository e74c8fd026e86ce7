#!/usr/bin/env node
import { runCommand } from './cli/main.ts';

// A reader such as `head` may stop before the output does. That must not stop the work half way.
process.stdout.on('error', () => undefined);
process.exitCode = await runCommand(process.argv.slice(2));
