// The real AWS provider, against moto.
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { planned, scenario, surfaces } from '../support/scenario.ts';
import { startMoto } from '../support/services.ts';
import { stack } from '../support/stacks.ts';

const TIMEOUT = 900_000;

function logs(name, days) {
  return `resource "aws_cloudwatch_log_group" "${name}" {\n name = "/${name}"\n retention_in_days = ${days}\n}\n`;
}

scenario(
  'the review of an AWS plan',
  async (world) => {
    const { provider, byHand } = await startMoto(world);
    const code = ({ bucket, actions, port, password, group }) => `${provider}${logs('jobs', 7)}
    resource "aws_s3_bucket" "${bucket}" { bucket = "orders-archive" }
    resource "aws_iam_policy" "reader" {
      name   = "reader"
      policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ${actions}, Resource = "*" }] })
    }
    resource "aws_security_group" "web" {
      name = "web"
      dynamic "ingress" {
        for_each = [443, ${port}]
        content {
          from_port   = ingress.value
          to_port     = ingress.value
          protocol    = "tcp"
          cidr_blocks = ["10.0.0.0/8"]
        }
      }
    }
    resource "aws_iam_group" "team" { name = "team" }
    resource "aws_iam_role" "worker" {
      name               = "${group}"
      assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
    }
    resource "aws_ssm_parameter" "login" {
      name  = "/orders/login"
      type  = "SecureString"
      value = "${password}"
    }`;
    world.given(
      stack(
        code({
          bucket: 'orders',
          actions: '["s3:GetObject"]',
          port: 80,
          password: 'the-old-password',
          group: 'worker',
        }),
      ),
    );
    await byHand('logs', 'Logs_20140328.PutRetentionPolicy', {
      logGroupName: '/jobs',
      retentionInDays: 90,
    });
    const { pull, plan } = await planned(
      world,
      stack(
        code({
          bucket: 'orders_archive',
          actions: '["s3:GetObject", "s3:ListBucket"]',
          port: 22,
          password: 'the-new-password',
          group: 'orders-worker',
        }),
      ),
    );
    expectGolden(
      'aws',
      pull.comment,
      [/\bsg-\w+/g, 'sg-0123'],
      [/\d{4}-\d\d-\d\dT[\d:]+Z/g, '2026-01-01T00:00:00Z'],
    );
    expect(plan.drifted).toBe('1');
    expect(surfaces(world, plan)).not.toMatch(/the-(old|new)-password/);
  },
  TIMEOUT,
);

scenario(
  'an AWS plan that destroys nothing shows its dangers without a click',
  async (world) => {
    const { provider } = await startMoto(world);
    const code = (safe) =>
      stack(`${provider}
resource "aws_security_group" "db" {
  name = "db"
  dynamic "ingress" {
    for_each = { 443 = "0.0.0.0/0", 5432 = "${safe ? '10.0.0.0/16' : '0.0.0.0/0'}" }
    content {
      from_port   = ingress.key
      to_port     = ingress.key
      protocol    = "tcp"
      cidr_blocks = [ingress.value]
    }
  }
}
resource "aws_dynamodb_table" "orders" {
  name                        = "orders"
  hash_key                    = "id"
  billing_mode                = "PAY_PER_REQUEST"
  deletion_protection_enabled = ${safe}
  attribute {
    name = "id"
    type = "S"
  }
}
resource "aws_cloudwatch_log_group" "audit" {
  name = "/audit"
  tags = { team = "${safe ? 'shop' : 'platform'}" }
}
data "aws_iam_policy_document" "worker" {
  statement {
    actions   = ["dynamodb:GetItem"]
    resources = [aws_dynamodb_table.orders.arn]
  }
  ${safe ? '' : 'statement {\n actions = ["iam:*"]\n resources = ["*"]\n}'}
}
resource "aws_iam_policy" "worker" {
  name   = "worker"
  policy = data.aws_iam_policy_document.worker.json
}`);
    world.given(code(true));

    const { pull, plan } = await planned(world, code(false));
    expectGolden('aws-risks', pull.comment);
    expect([plan.risks, plan.summary.includes('**Check these**')]).toEqual(['3', true]);

    world.github.private = false;
    await pull.run().plan();
    expect(pull.comment).toContain(
      '| `aws_security_group.db` | `ingress` | open to the internet |',
    );
    expect(pull.comment).not.toMatch(/0\.0\.0\.0|5432|iam:\*/);
  },
  TIMEOUT,
);

scenario(
  '`verify-live` and drift see a console change and a deletion, and nothing after a clean apply',
  async (world) => {
    const { provider, byHand } = await startMoto(world);
    const code = (days) => stack(provider + logs('jobs', days) + logs('audit', 365));
    const drift = () =>
      world
        .schedule()
        .job(
          { mode: 'drift', ...world.inputs },
          { permissions: { contents: 'read', issues: 'write' } },
        );
    const terminal = world.given(code(7));
    // Terraform's own check cries wolf here.
    expect(() => terminal('plan', '-refresh-only', '-detailed-exitcode')).toThrow();
    expect(await drift()).toEnd('in-sync');

    const { pull, run } = await planned(world, code(14));
    const setDays = (retentionInDays) =>
      byHand('logs', 'Logs_20140328.PutRetentionPolicy', {
        logGroupName: '/jobs',
        retentionInDays,
      });
    await setDays(90);
    expect(await run.approve().deploy({ 'verify-live': true })).toEnd('stale/live-drift');
    expect(pull.comment).toContain(
      '- `aws_cloudwatch_log_group.jobs`: `retention_in_days` `7` → `90`.',
    );
    await setDays(7);
    expect(await run.deploy({ 'verify-live': true })).toEnd('applied');

    pull.merge();
    await setDays(30);
    await byHand('logs', 'Logs_20140328.DeleteLogGroup', { logGroupName: '/audit' });
    expect(await drift()).toMatchObject({ outcome: 'drifted', drifted: '2' });
    expect(world.github.issues[0].body).toMatch(
      /audit` was deleted[^]*`retention_in_days` `14` → `30`/,
    );
  },
  TIMEOUT,
);

scenario(
  'the review of an AWS plan puts the unexpected first, and says the tags once',
  async (world) => {
    const { provider, byHand } = await startMoto(world);
    const code = ({ team, days, keeper, address }) => ({
      ...stack(`resource "random_id" "suffix" {
  keepers     = { generation = ${keeper} }
  byte_length = 2
}
resource "aws_ssm_parameter" "suffix" {
  count = 3
  name  = "suffix-\${count.index}"
  type  = "String"
  value = random_id.suffix.hex
}
resource "aws_route53_zone" "main" { name = "example.com" }
resource "aws_route53_record" "api" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "api.example.com"
  type    = "A"
  ttl     = 60
  records = [local.api]
}
locals { api = "${address}" }
resource "aws_cloudwatch_log_group" "app" {
  count = 12
  name  = "/app/\${count.index}"
}
`),
      'app/provider.tf': provider.replace(
        /\}\n$/,
        `  default_tags {\n    tags = { team = "${team}" }\n  }\n}\n`,
      ),
      'app/logs.tf':
        logs('audit', days) +
        'resource "aws_cloudwatch_log_group" "jobs" {\n name = "/jobs"\n lifecycle { ignore_changes = [retention_in_days] }\n}\n',
    });
    const before = { team: 'shop', days: 90, keeper: 1, address: '192.0.2.10' };
    world.given(code(before));
    await byHand('logs', 'Logs_20140328.PutRetentionPolicy', {
      logGroupName: '/jobs',
      retentionInDays: 1,
    });
    world.push(code({ ...before, days: 365 }));
    const { pull, run } = await planned(
      world,
      code({ team: 'platform', days: 365, keeper: 2, address: '198.51.100.7' }),
    );
    expectGolden('aws-causes', pull.comment, [/"(?:[\da-f]{4})"(?= → \(known)/g, '"a1b2"']);
    expect(await run.approve().deploy()).toEnd('applied');
  },
  TIMEOUT,
);
