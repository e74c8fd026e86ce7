// The interface `GitHub`, in memory. contract.test.ts holds it to the real adapter.

import { UNKNOWN_COMPARISON } from '../../../src/adapters/github/commits.ts';
import { noSuchPull } from '../../../src/adapters/github/pulls.ts';
import { cannotReadTeam } from '../../../src/adapters/github/teams.ts';
import { unique } from '../../../src/core/collections.ts';
import { openingParagraph } from '../../../src/core/events/own-words.ts';
import { issueAsPull } from '../../../src/core/events/pull.ts';
import { composeComment, parseComment } from '../../../src/core/ledger/comment.ts';
import { BRANCH_CONTEXT, LEDGER_CONTEXT } from '../../../src/core/ledger/statuses.ts';
import { blocks } from '../../../src/core/markdown.ts';
import { allows, found } from '../github/state.ts';

const MOVES = {
  push: 'push',
  force_push: 'push',
  branch_creation: 'creation',
  pr_merge: 'merge',
  merge_queue_merge: 'queue',
};
const SIDES = { APPROVED: 'approval', CHANGES_REQUESTED: 'change-request', DISMISSED: 'dismissed' };
const READS_PULLS = ['contents:read', 'pull-requests:read', 'statuses:read'];

export function fakeGitHub(github, token, runId, call) {
  const { repository } = github;
  const findPull = (number) => github.pulls.find((it) => it.number === number);
  const ownRun = () => github.runs.find(({ id }) => id === runId);
  const write = (body, repeats) => ({ method: 'POST', body, repeats });

  // Only a query says who merged.
  const describePull = (pull, isQuery = false) => ({
    number: pull.number,
    state: pull.mergedAt ? 'merged' : pull.state,
    author: pull.author,
    head: pull.head,
    headBranch: pull.branch,
    base: pull.base,
    baseSha: pull.baseSha,
    mergeCommit: pull.mergeCommit,
    mergedAt: pull.mergedAt && Date.parse(pull.mergedAt),
    mergedBy: isQuery ? pull.mergedBy : undefined,
    fork: pull.fork,
    headRepository: github.nameOf(pull.fork),
  });
  const describeStatus = ({ context, state, description, target_url: link, login, createdAt }) => ({
    context,
    state,
    description: description ?? '',
    link: link ?? '',
    creator: login,
    at: Date.parse(createdAt),
  });
  const listCommits = (pull, dropped, own, isWanted = () => true) =>
    unique([...github.listDropped(pull).slice(-dropped), ...pull.listCommits().slice(-own)]).map(
      (commit) => ({
        commit,
        statuses: github
          .listNewestStatuses(commit)
          .filter((it) => isWanted(it, commit))
          .map(describeStatus),
      }),
    );
  const describeListed = (pull) => ({
    pull: describePull(pull, true),
    commits: listCommits(
      pull,
      1,
      10,
      ({ context }, commit) => commit === pull.head || context === LEDGER_CONTEXT,
    ),
  });
  const listMoves = (filter, limit = 1000) =>
    github
      .listActivity(filter)
      .slice(0, limit)
      .map(({ activity_type: type, ref, login, before, after, timestamp }) => ({
        kind: MOVES[type],
        branch: ref.replace('refs/heads/', ''),
        by: login,
        before,
        after,
        at: Date.parse(timestamp),
      }));
  const readTips = (base) => ({
    defaultBranch: 'main',
    defaultTip: repository.resolve('main'),
    baseTip: base && repository.resolve(base),
  });
  const readConversation = ({ number, reviews = [] }) => {
    const comments = github.comments.filter((it) => it.number === number);
    const isByPerson = ({ login }) => !login.endsWith('[bot]');
    return {
      own: comments.flatMap((it) => {
        const comment = it.login === token.login && parseComment(it.body);
        return comment ? { ...comment, id: it.id, url: github.commentUrl(it) } : [];
      }),
      events: [
        ...reviews
          .filter((it) => isByPerson(it) && SIDES[it.state])
          .map(({ state, login, body, submitted_at: at, commit_id: commit }) => ({
            kind: SIDES[state],
            login,
            body,
            at: Date.parse(at),
            commit,
          })),
        ...comments
          .filter(isByPerson)
          .map(({ id, login, body, createdAt, editedAt, viaEmail }) => ({
            kind: 'comment',
            id,
            login,
            body: viaEmail ? openingParagraph(body) : body,
            at: Date.parse(createdAt),
            edited: editedAt !== undefined,
          })),
      ],
    };
  };
  const requirePull = (pull, number) => {
    if (!pull) throw noSuchPull(number);
    return pull;
  };

  const readIssue = (number) => {
    const issue = github.issues.find((it) => it.number === number && it.login === token.login);
    const { commit, branch = 'main' } = (issue && parseComment(issue.body)?.marker) ?? {};
    requirePull(commit, number);
    return {
      pull: issueAsPull(number, commit, branch),
      commits: [],
      ...readTips(branch),
      conversation: readConversation(issue),
    };
  };
  const toComment = (level, number) => github.permissionToComment(number, level);
  const onComment = (id) => toComment('write', github.comments.find((it) => it.id === id)?.number);

  return {
    now: () => github.now,
    getLogin: async () => token.login,
    isPrivate: async () => github.private,
    hasWriteAccess: (login) =>
      call('repos/get-collaborator-permission-level', 'metadata', () =>
        github.writers.includes(login),
      ),
    async isTeamMember(team, login) {
      if (!allows(token, 'members:read')) throw cannotReadTeam(team);
      return call(
        'teams/get-membership-for-user-in-org',
        'members:read',
        () => github.teams[team]?.[login] === 'active',
      );
    },

    readPull: (number) =>
      call(
        'graphql',
        github.issues.some((it) => it.number === number)
          ? [...READS_PULLS, 'issues:read']
          : READS_PULLS,
        () => {
          const pull = findPull(number);
          if (!pull) return readIssue(number);
          return {
            pull: {
              ...describePull(pull, true),
              testMerge: pull.lastTestMerge,
              hasConflict: pull.hasConflict,
            },
            commits: listCommits(pull, 20, 100),
            ...readTips(pull.base),
            conversation: readConversation(pull),
          };
        },
      ),
    getPull: (number) =>
      call('pulls/get', 'pull-requests:read', () =>
        describePull(requirePull(findPull(number), number)),
      ),
    listPulls: (base, which) =>
      call(
        'graphql',
        READS_PULLS,
        () => {
          const withState = (state) =>
            github.pulls
              .filter((it) => it.base === base && describePull(it).state === state)
              .reverse();
          const pulls =
            which === 'merged'
              ? withState('merged').slice(0, 100)
              : [...withState('open'), ...withState('closed').slice(0, 30)];
          return pulls.map(describeListed);
        },
        { body: { pullRequests: which } },
      ),
    listNumbered: (numbers) =>
      call('graphql', READS_PULLS, () =>
        numbers.map((number) => describeListed(found(findPull(number)))),
      ),
    listPullsOfCommit: (commit) =>
      call('repos/list-pull-requests-associated-with-commit', 'pull-requests:read', () =>
        github.listPullsOfCommit(commit).map((it) => describePull(it)),
      ),
    listRecentlyMerged: (base) =>
      call('pulls/list', 'pull-requests:read', () =>
        github.pulls
          .filter((it) => it.state === 'closed' && it.mergedAt && it.base === base)
          .reverse()
          .slice(0, 100)
          .map((it) => describePull(it)),
      ),
    listIndexed: (commits) =>
      call('graphql', ['contents:read', 'statuses:read'], () =>
        commits.flatMap((commit) => {
          const status = github
            .listNewestStatuses(commit)
            .find(({ context }) => context === BRANCH_CONTEXT);
          return status ? { commit, statuses: [describeStatus(status)] } : [];
        }),
      ),

    listStatuses: (commit, after) =>
      call('repos/list-commit-statuses-for-ref', 'statuses:read', () =>
        github.statuses
          .filter(({ sha, id }) => sha === commit && id > after)
          .map((it) => ({ id: it.id, ...describeStatus(it) })),
      ),
    async createStatus(commit, { link, ...rest }) {
      const status = { ...rest, target_url: link };
      await call(
        'repos/create-commit-status',
        'statuses:write',
        () => github.addStatus(commit, token.login, status),
        write(status),
      );
    },

    async putComment(pull, id, comment) {
      const body = composeComment(comment);
      const edit = () => {
        const existing = github.comments.find((it) => it.id === id);
        return existing && github.editComment(existing, body);
      };
      const posted =
        (id &&
          (await call('issues/update-comment', toComment('write', pull), edit, write({ body })))) ||
        (await call(
          'issues/create-comment',
          toComment('write', pull),
          () => github.addComment(pull, token.login, body),
          write({ body }, 'after-looking'),
        ));
      return { ...comment, id: posted.id, url: github.commentUrl(posted) };
    },
    deleteComment: (id) =>
      call(
        'issues/delete-comment',
        onComment(id),
        () => void (github.comments = github.comments.filter((it) => it.id !== id)),
        write(),
      ),
    async putReply(pull, to, text) {
      const marker = `<!-- planseal:reply ${to} -->`;
      const isAnswered = () =>
        github.comments.some(({ login, body }) => login === token.login && body.endsWith(marker));
      if (await call('issues/list-comments', 'pull-requests:read', isAnswered)) return;
      const body = blocks(text, marker);
      await call(
        'issues/create-comment',
        'pull-requests:write',
        () => github.addComment(pull, token.login, body),
        write({ body }, 'after-looking'),
      );
    },
    acknowledge: (id) =>
      call(
        'reactions/create-for-issue-comment',
        onComment(id),
        () => {
          if (!github.reactions.some((it) => it.id === id)) {
            github.reactions.push({ id, content: 'eyes' });
          }
        },
        write(),
      ),

    listIssues: (state) =>
      call('issues/list-for-repo', 'issues:read', () =>
        github.issues
          .filter((it) => it.state === state && it.login === token.login)
          .map((it) => ({ ...parseComment(it.body), number: it.number, url: github.issueUrl(it) }))
          .filter(({ marker }) => marker)
          .reverse(),
      ),
    openIssue: (title, page) =>
      call(
        'issues/create',
        'issues:write',
        () => github.issueUrl(github.addIssue(token.login, title, composeComment(page))),
        write(page, 'after-looking'),
      ),
    updateIssue: (number, title, page, state) =>
      call(
        'issues/update',
        'issues:write',
        () => {
          const issue = found(github.issues.find((it) => it.number === number));
          return github.issueUrl(
            github.editIssue(issue, { title, body: composeComment(page), state }),
          );
        },
        write(page),
      ),

    readTips: (base) => call('git/get-ref', 'contents:read', () => readTips(base)),
    compareCommits: (from, to) =>
      call('repos/compare-commits-with-basehead', 'contents:read', () => {
        if (!from || !repository.resolve(from) || !repository.resolve(to)) {
          return UNKNOWN_COMPARISON;
        }
        const parting = repository.findParting(from, to);
        const commits = repository.listCommits(from, to);
        return {
          files: repository.listChanges(parting, to),
          complete: true,
          pulls: unique(
            commits
              .flatMap((id) => /#(\d+)/.exec(repository.get(id).message)?.[1] ?? [])
              .map(Number),
          ),
          commits,
          contains: parting === from,
          range: [parting, to],
        };
      }),
    listTree: (commit) =>
      call('git/get-tree', 'contents:read', () => {
        const tree = repository.get(commit)?.tree;
        return tree?.size <= github.maxTreeEntries ? tree : undefined;
      }),
    readFirstParent: (commit) =>
      call('git/get-commit', 'contents:read', () => repository.get(commit).parents[0]),
    readFile: (commit, path) =>
      call('repos/get-content', 'contents:read', () => repository.readFile(commit, path)),
    readBlob: (blob) => call('git/get-blob', 'contents:read', () => repository.readBlob(blob)),

    listBranchMoves: (branch, extent) =>
      call('repos/list-activities', 'contents:read', () =>
        listMoves({ ref: `refs/heads/${branch}` }, extent === 'latest' ? 100 : 1000),
      ),
    listForkMoves: ({ headRepository, headBranch }) =>
      call('repos/list-activities', 'contents:read', () =>
        github.private
          ? undefined
          : listMoves({ repository: headRepository, ref: `refs/heads/${headBranch}` }),
      ),
    listMovesBy: (actor) =>
      call('repos/list-activities', 'contents:read', () =>
        listMoves({ actor, isRecent: true }, Infinity),
      ),

    readRun: (id) =>
      call('actions/get-workflow-run', 'actions:read', () => {
        const run = github.runs.find((it) => it.id === id);
        if (!run) return undefined;
        const { event, attempt, createdAt, hasEnded = false } = run;
        const { name, actor = 'author', branch, fork = false } = event;
        return {
          runId: id,
          event: name,
          actor,
          commit: github.headOf(run),
          branch,
          fromFork: fork,
          attempt,
          createdAt: Date.parse(createdAt),
          hasEnded,
        };
      }),
    readDeploymentApprovals: () =>
      call('actions/get-reviews-for-run', 'actions:read', () =>
        ownRun()
          .approvals.filter(({ state }) => state === 'approved')
          .map(({ login, comment, environment }) => ({
            login,
            comment,
            environments: [environment.toLowerCase()],
          })),
      ),
    wasRunCancelled: () =>
      call('actions/list-jobs-for-workflow-run', 'actions:read', () =>
        ownRun().conclusions.includes('cancelled'),
      ),
    preventsSelfReview: () =>
      call('repos/get-environment', 'actions:read', () => github.preventsSelfReview),
    dispatchWorkflow: (workflow, ref, inputs) =>
      call(
        'actions/create-workflow-dispatch',
        'actions:write',
        () => github.dispatch(workflow, ref, inputs, token.login),
        write({ ref, inputs }, 'never'),
      ),
  };
}
