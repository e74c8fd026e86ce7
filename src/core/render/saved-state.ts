// Where a state that no backend holds has been kept, and the commands that put it into one.
import { blocks, code, fence } from '../markdown.ts';
import type { SavedState } from '../rounds/apply-result.ts';

/** For the state that the backend would not take. `program` is the command that a person would type. */
export function renderErroredState(state: SavedState, program: string): string {
  const where =
    state.kind === 'on-runner' ? `The upload failed too. ${locateOnRunner(state)} ` : '';
  return blocks(
    `${where}In the stack’s directory and workspace, after \`init\`:`,
    renderCommands(state, 'errored.tfstate', [
      `${program} force-unlock LOCK_ID  # only if the push reports this run's lock`,
      `${program} state push errored.tfstate`,
    ]),
  );
}

/** For a state that was only a file on the runner. */
export function renderLocalState(state: SavedState, program: string): string {
  // The local backend would take a file named `terraform.tfstate` for its own.
  const plain = state.encrypted ? 'kept.tfstate' : state.file;
  const where =
    state.kind === 'artifact'
      ? `It is kept in the artifact ${code(state.name)}, until that expires or the whole run is repeated.`
      : `Its upload failed. ${locateOnRunner(state)}`;
  return blocks(
    `**The state was only a file on the runner,** so the next plan will not find it. ${where}`,
    'Give the stack a remote backend. Before you merge that, run this in its directory and workspace, after `init`:',
    renderCommands(state, plain, [`${program} state push ${plain}`]),
  );
}

function locateOnRunner({ path, file, isInLog }: SavedState & { kind: 'on-runner' }): string {
  const inLog = isInLog ? `, and in the log as text, to be saved as ${code(file)}` : '';
  return `The file is on the runner at ${code(path)}${inLog}.`;
}

/** The commands that fetch the state as the file `plain`, and then the others. */
function renderCommands(state: SavedState, plain: string, others: string[]): string {
  const commands = [
    state.kind === 'artifact' && `gh run download ${state.runId} --name ${state.name}`,
    state.encrypted &&
      `age --decrypt --identity key.txt --output ${plain} ${state.file}  # with a passphrase, no --identity`,
    ...others,
  ];
  return fence(commands.filter(Boolean).join('\n'), 'sh');
}
