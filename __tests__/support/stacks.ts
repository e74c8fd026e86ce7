// Small Terraform stacks to test with.

export function backend(name = 'app') {
  return `terraform {
  backend "local" {
    path          = "$OUTSIDE/${name}.tfstate"
    workspace_dir = "$OUTSIDE/${name}-workspaces"
  }
}
`;
}

/** A `terraform_data` whose input is an HCL expression. */
export function data(name, input, more = '') {
  return `resource "terraform_data" "${name}" {\n  input = ${input}\n  ${more}\n}\n`;
}

/** A `terraform_data` that runs a shell command when it is created. */
export function command(name, script, more = '') {
  return data(
    name,
    `"${name}"`,
    `${more}\n  provisioner "local-exec" {\n    command = ${JSON.stringify(script)}\n  }`,
  );
}

export function variable(name, ...settings) {
  return `variable "${name}" {\n  ${settings.join('\n  ')}\n}\n`;
}

export function stack(code, directory = 'app') {
  return {
    [`${directory}/backend.tf`]: backend(directory.replaceAll('/', '-')),
    [`${directory}/main.tf`]: code,
  };
}

export function service(replicas, directory) {
  return stack(data('service', replicas), directory);
}

export function localFile(name, content) {
  return `resource "local_file" "${name}" {\n  filename = "$OUTSIDE/${name}.txt"\n  content  = ${content}\n}\n`;
}

/** A stack whose state and plans OpenTofu encrypts, with the variable `phrase`. */
export function encryptedStack(code) {
  const encryption = `terraform {
  encryption {
    key_provider "pbkdf2" "main" {
      passphrase = var.phrase
      iterations = 200000
    }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state { method = method.aes_gcm.main }
    plan { method = method.aes_gcm.main }
  }
}
`;
  return stack(variable('phrase', 'sensitive = true') + encryption + code);
}

/** A shell command that prints "waiting", and ends once the test has made the file `go`. */
export const WAIT_FOR_GO =
  'echo waiting; for i in $(seq 1200); do [ -e $OUTSIDE/go ] && break; sleep 0.05; done';

/** A stack that calls the module which `world.releaseModule` publishes. */
export const REMOTE_MODULE = stack('module "remote" { source = "git::file://$OUTSIDE/module" }');
