// The REST routes, by GitHub's operation id: the permission that each needs, and what it does.
import { environmentOf } from './administration.ts';
import { comparison, treeOf } from './git-data.ts';
import { found, Refusal } from './state.ts';

const byId = (list, id) => found(list.find((it) => it.id === Number(id)));
const byNumber = (list, number) => found(list.find((it) => it.number === Number(number)));

function toWriteComment(github, { comment_id }) {
  return github.permissionToComment(
    github.comments.find(({ id }) => id === Number(comment_id))?.number,
    'write',
  );
}

function userOf(login) {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export function repositoryOf(github, fork = false) {
  return {
    id: fork ? 2 : 1,
    full_name: github.nameOf(fork),
    private: github.private,
  };
}

export function pullOf(github, pull, version = '2022-11-28') {
  const { number, state, mergedAt = null, author, head, branch, base, baseSha, fork } = pull;
  return {
    number,
    state,
    merged_at: mergedAt,
    // Later versions of the API leave this out.
    merge_commit_sha: version === '2022-11-28' ? (pull.mergeCommit ?? null) : null,
    user: userOf(author),
    head: { sha: head, ref: branch, repo: repositoryOf(github, fork) },
    base: { sha: baseSha, ref: base, repo: repositoryOf(github) },
  };
}

export function commentOf(github, { id, number, login, body, createdAt, updatedAt }) {
  return {
    id,
    body,
    user: userOf(login),
    created_at: createdAt,
    updated_at: updatedAt,
    html_url: github.commentUrl({ number, id }),
  };
}

function issueOf(github, { number, login, title, body, state }) {
  return {
    number,
    title,
    body,
    state,
    user: userOf(login),
    html_url: github.issueUrl({ number }),
  };
}

function statusOf({ id, state, context, description, target_url, login, createdAt }) {
  return {
    id,
    state,
    context,
    description,
    target_url,
    creator: userOf(login),
    created_at: createdAt,
  };
}

function artifactOf({ id, name, content, run, createdAt, expiresAt }) {
  // GitHub sets `expired` only when it gets round to it.
  return {
    id,
    name,
    size_in_bytes: content.length,
    expired: false,
    created_at: createdAt,
    expires_at: expiresAt,
    workflow_run: { id: run.id },
  };
}

export const ROUTES = {
  'users/get-authenticated': [
    'metadata',
    (_, { token }) => {
      if (token.login.endsWith('[bot]')) {
        throw new Refusal(403, 'Resource not accessible by integration');
      }
      return { body: userOf(token.login) };
    },
  ],
  'repos/get': [
    'metadata',
    (github, { token }) => ({
      body: {
        ...repositoryOf(github),
        default_branch: 'main',
        owner: { type: 'Organization' },
        permissions: { admin: token.permissions.administration !== undefined },
      },
    }),
  ],
  'repos/get-collaborator-permission-level': [
    'metadata',
    (github, { username }) => ({
      body: { permission: github.writers.includes(username) ? 'write' : 'read' },
    }),
  ],

  'teams/get-membership-for-user-in-org': [
    'members:read',
    (github, { org, team_slug, username }) => ({
      body: {
        url: `${github.url}/orgs/${org}/teams/${team_slug}/memberships/${username}`,
        role: 'member',
        state: found(github.teams[`${org}/${team_slug}`]?.[username]),
      },
    }),
  ],
  'repos/compare-commits-with-basehead': [
    'contents:read',
    (github, { basehead }) => ({
      body: found(comparison(github.repository, ...basehead.split('...'))),
    }),
  ],
  'git/get-tree': [
    'contents:read',
    (github, { tree_sha }) => ({ body: found(treeOf(github, tree_sha)) }),
  ],
  'repos/get-content': [
    'contents:read',
    (github, { path, query: { ref } }) => {
      // As in git, a tag wins over a branch of the same name.
      const sha = found(github.repository.attempt('rev-parse', '--verify', `${ref}:${path}`));
      const bytes = github.repository.readBlob(sha);
      const fits = bytes.length <= 1024 * 1024;
      return {
        body: {
          type: 'file',
          sha,
          encoding: fits ? 'base64' : 'none',
          content: fits ? bytes.toString('base64') : '',
        },
      };
    },
  ],
  'git/get-blob': [
    'contents:read',
    (github, { file_sha: sha }) => ({
      body: {
        sha,
        encoding: 'base64',
        content: github.repository.readBlob(sha).toString('base64'),
      },
    }),
  ],
  'git/get-commit': [
    'contents:read',
    (github, { commit_sha: sha }) => {
      const parents = found(github.repository.ask('log', '-1', '--format=%P', sha));
      return {
        body: {
          sha,
          parents: parents
            .split(' ')
            .filter(Boolean)
            .map((it) => ({ sha: it })),
        },
      };
    },
  ],
  'repos/list-activities': [
    'contents:read',
    (github, { owner, repo, query: { ref, actor, time_period: period, activity_type: type } }) => ({
      byCursor: true,
      list: github
        .listActivity({
          repository: `${owner}/${repo}`,
          ref,
          actor,
          type,
          isRecent: period === 'quarter',
        })
        .map(({ login, ...entry }) => ({ ...entry, repository: undefined, actor: userOf(login) })),
    }),
  ],
  'git/get-ref': [
    'contents:read',
    (github, { ref }) => ({
      body: { object: { sha: found(github.repository.resolve(`refs/${ref}`)) } },
    }),
  ],

  'pulls/get': [
    'pull-requests:read',
    (github, { pull_number, version }) => ({
      body: pullOf(github, byNumber(github.pulls, pull_number), version),
    }),
  ],
  'pulls/list': [
    'pull-requests:read',
    (github, { query: { state = 'open', base }, version }) => ({
      list: github.pulls
        .filter((pull) => pull.state === state && (base ?? pull.base) === pull.base)
        .reverse()
        .map((pull) => pullOf(github, pull, version)),
    }),
  ],
  'repos/list-pull-requests-associated-with-commit': [
    'pull-requests:read',
    (github, { commit_sha, version }) => ({
      list: github.listPullsOfCommit(commit_sha).map((pull) => pullOf(github, pull, version)),
    }),
  ],
  // Only the released bundles ask this, in the tests of an upgrade.
  'pulls/list-reviews': [
    'pull-requests:read',
    (github, { pull_number }) => ({
      list: byNumber(github.pulls, pull_number).reviews.map(({ login, ...review }) => ({
        ...review,
        user: userOf(login),
      })),
    }),
  ],

  'issues/list-comments': [
    (github, { issue_number }) => github.permissionToComment(issue_number, 'read'),
    (github, { issue_number }) => ({
      list: github.comments
        .filter(({ number }) => number === Number(issue_number))
        .map((it) => commentOf(github, it)),
    }),
  ],
  'issues/create-comment': [
    (github, { issue_number }) => github.permissionToComment(issue_number, 'write'),
    (github, { issue_number, token, body }) => ({
      status: 201,
      body: commentOf(
        github,
        github.addComment(
          byNumber([...github.pulls, ...github.issues], issue_number).number,
          token.login,
          body.body,
        ),
      ),
    }),
  ],
  'issues/update-comment': [
    toWriteComment,
    (github, { comment_id, body }) => ({
      body: commentOf(github, github.editComment(byId(github.comments, comment_id), body.body)),
    }),
  ],
  'issues/delete-comment': [
    toWriteComment,
    (github, { comment_id }) => {
      github.comments.splice(github.comments.indexOf(byId(github.comments, comment_id)), 1);
      return { status: 204 };
    },
  ],
  'reactions/create-for-issue-comment': [
    toWriteComment,
    (github, { comment_id, body: { content } }) => {
      const { id } = byId(github.comments, comment_id);
      const known = github.reactions.some((it) => it.id === id && it.content === content);
      if (!known) github.reactions.push({ id, content });
      return { status: known ? 200 : 201, body: { content } };
    },
  ],

  'issues/list-for-repo': [
    'issues:read',
    (github, { query: { state = 'open', creator } }) => ({
      list: github.issues
        .filter((it) => it.state === state && (creator ?? it.login) === it.login)
        .reverse()
        .map((it) => issueOf(github, it)),
    }),
  ],
  'issues/create': [
    'issues:write',
    (github, { token, body: { title, body } }) => ({
      status: 201,
      body: issueOf(github, github.addIssue(token.login, title, body)),
    }),
  ],
  'issues/update': [
    'issues:write',
    (github, { issue_number, body }) => ({
      body: issueOf(github, github.editIssue(byNumber(github.issues, issue_number), body)),
    }),
  ],

  'repos/list-commit-statuses-for-ref': [
    'statuses:read',
    (github, { ref }) => ({
      list: github.statuses
        .filter(({ sha }) => sha === ref)
        .reverse()
        .map(statusOf),
    }),
  ],
  'repos/create-commit-status': [
    'statuses:write',
    (github, { sha, token, body }) => ({
      status: 201,
      body: statusOf(github.addStatus(sha, token.login, body)),
    }),
  ],

  'actions/get-workflow-run': [
    'actions:read',
    (github, { run_id }) => {
      const { id, event, attempt, createdAt, hasEnded } = byId(github.runs, run_id);
      const head_sha = github.headOf({ event });
      const repositories = {
        repository: repositoryOf(github),
        head_repository: repositoryOf(github, event.fork),
      };
      return {
        body: {
          id,
          event: event.name,
          actor: userOf(event.actor ?? 'author'),
          head_sha,
          head_branch: event.branch,
          run_attempt: attempt,
          status: hasEnded ? 'completed' : 'in_progress',
          created_at: createdAt,
          ...repositories,
        },
      };
    },
  ],
  'actions/list-jobs-for-workflow-run': [
    'actions:read',
    (github, { run_id }) => {
      const list = byId(github.runs, run_id).conclusions.map((conclusion) => ({
        status: 'completed',
        conclusion,
      }));
      return { list, wrap: (jobs) => ({ total_count: list.length, jobs }) };
    },
  ],
  'repos/get-environment': [
    'actions:read',
    (github, { environment_name: name }) => ({
      body: github.settings
        ? environmentOf(found(github.settings.environment(name)))
        : {
            name,
            protection_rules: [
              { type: 'required_reviewers', prevent_self_review: github.preventsSelfReview },
            ],
          },
    }),
  ],
  'actions/get-reviews-for-run': [
    'actions:read',
    (github, { run_id }) => ({
      body: byId(github.runs, run_id).approvals.map(({ login, state, comment, environment }) => ({
        state,
        comment,
        user: userOf(login),
        environments: [{ name: environment }],
      })),
    }),
  ],
  'actions/create-workflow-dispatch': [
    'actions:write',
    (github, { workflow_id, token, body: { ref, inputs = {} } }) => {
      github.dispatch(workflow_id, ref, inputs, token.login);
      return { status: 204 };
    },
  ],

  'actions/list-artifacts-for-repo': [
    'actions:read',
    (github, { query: { name } }) => {
      const list = github.artifacts
        .filter((it) => (name ?? it.name) === it.name)
        .reverse()
        .map(artifactOf);
      return { list, wrap: (artifacts) => ({ total_count: list.length, artifacts }) };
    },
  ],
  'actions/list-workflow-run-artifacts': [
    'actions:read',
    (github, { run_id }) => {
      const list = github.artifacts
        .filter(({ run }) => run.id === Number(run_id))
        .reverse()
        .map(artifactOf);
      return { list, wrap: (artifacts) => ({ total_count: list.length, artifacts }) };
    },
  ],
  'actions/get-artifact': [
    'actions:read',
    (github, { artifact_id }) => ({ body: artifactOf(byId(github.artifacts, artifact_id)) }),
  ],
  'actions/download-artifact': [
    'actions:read',
    (github, { artifact_id }) => ({
      status: 302,
      headers: { location: byId(github.artifacts, artifact_id).url },
    }),
  ],
  'actions/delete-artifact': [
    'actions:write',
    (github, { artifact_id }) => {
      github.artifacts.splice(github.artifacts.indexOf(byId(github.artifacts, artifact_id)), 1);
      return { status: 204 };
    },
  ],
};
