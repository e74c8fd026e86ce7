import { runPostStep } from './action/main.ts';

await runPostStep();
