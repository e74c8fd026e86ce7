import { runMainStep } from './action/main.ts';

await runMainStep();
