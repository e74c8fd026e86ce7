// Something is stopped, made much smaller, or moved to a version that may not fit.
import { isEmpty, type Json } from '../../../json.ts';
import type { Setting } from '../changed-settings.ts';
import { anyWord, type Judgement, readScalar } from './meaning.ts';
import { nameSubject, readSwitch } from './safeguards.ts';

const RUNS =
  /^(is_)?(enabled?|active|state|status|(desired|profile|instance|power|endpoint)_(state|status)|activation_policy|enable_dns_(support|hostnames)|actions_enabled)$/;
const STOPS =
  /^(disabled|paused?|suspend(ed)?|archived|read_only_mode|maintenance_mode|unschedulable|drain\w*)$/;
/** A switch in another block is most often that of a feature. */
const WORKING_PART =
  /^(properties|spec|settings|rules?|origins?|endpoints?|backends?|ingress|service|server|controller|autoscaling|trigger|schedule)$/;
const IS_KEY = anyWord('kms key_vault_key crypto_key\\w* secret_version');
const IS_IDENTITY = anyWord(
  'access_key service_account\\w* user identity_pool\\w* service_principal',
);

export function judgeStop(setting: Setting): Judgement {
  const { type, place, name, isNew, before, after } = setting;
  const [, block] = place.split('.').reverse();
  if (isNew || (block !== undefined && !WORKING_PART.test(block))) return undefined;
  const isStopped =
    (RUNS.test(name) && readSwitch(before) === true && readSwitch(after) === false) ||
    (STOPS.test(name) && readSwitch(before) !== true && readSwitch(after) === true) ||
    (/^(schedules|suspended_processes)$/.test(name) &&
      isEmpty(name === 'schedules' ? after : before));
  // It is no harm when the thing that stops is itself a danger.
  if (!isStopped || /public|managed_domain|anonymous/.test(nameSubject(setting))) return undefined;
  if (IS_KEY.test(type)) return 'expiry';
  return IS_IDENTITY.test(type) ? 'lockout' : 'interruption';
}

const AMOUNT =
  anyWord(`count capacity replicas? instances nodes? size shards? partitions? workers? units? memory cpus? cores iops throughput
  concurren* connections? limits? quota hard burst rate scaler weight percent percentage timeout initial_delay storage requests_per override_value bandwidth`);
/** Less of these is no loss of capacity. */
const NO_CAPACITY = anyWord(
  'ttl interval sampl* retr* batch page threshold unavailable surge history version* password hop session cache log* expir* price cost max_receive',
);
const UNITS: Partial<Record<string, number>> = {
  '': 1,
  m: 1e-3,
  k: 1e3,
  K: 1e3,
  Ki: 2 ** 10,
  M: 1e6,
  Mi: 2 ** 20,
  G: 1e9,
  Gi: 2 ** 30,
  T: 1e12,
  Ti: 2 ** 40,
  s: 1,
  '%': 1,
};
/** A fall to this share, or less, is sharp. */
const SHARP = 1 / 3;

function readAmount(value: Json | undefined): number {
  const [, digits, unit = ''] = /^(-?[\d.]+)([a-zA-Z%]{0,2})$/.exec(readScalar(value) ?? '') ?? [];
  return digits === '-1' ? Infinity : Number(digits) * (UNITS[unit] ?? Number.NaN);
}

export function judgeCapacity({ place, name, isNew, before, after }: Setting): Judgement {
  if (isNew) return undefined;
  const subject = place.split('.').slice(-2).join('_');
  if (MACHINE.test(name) || /(^|\.)sku\.name$/.test(place)) {
    return rankMachine(after) <= rankMachine(before) / 4 ? 'interruption' : undefined;
  }
  const isAmount =
    AMOUNT.test(name) || /^(max|min)_/.test(name) || /(^|\.)(hard|limits)\.\w+$/.test(place);
  if (!isAmount || NO_CAPACITY.test(subject)) return undefined;
  const [was, is] = [readAmount(before), readAmount(after)];
  // A table that is billed by the request has no capacity to set.
  if (/^(read|write)_capacity$/.test(name) && is === 0) return undefined;
  // Going from no limit to a generous one is everyday work.
  if (was === Infinity) return is <= 10 ? 'interruption' : undefined;
  // A floor only matters for what runs while there is no load, and a timeout of 0 is none.
  if (/^min/.test(name) && !/healthy|available/.test(name)) {
    return was >= 4 && is <= was / 4 ? 'interruption' : undefined;
  }
  if (/timeout/.test(name)) return is > 0 && is <= was / 10 ? 'interruption' : undefined;
  return was > 0 && is <= was * SHARP ? 'interruption' : undefined;
}

const MACHINE =
  /(^|_)(instance_(class|types?)|node_type|machine_type|vm_size|sku(_name)?|tier|service_objective\w*)$/;
const NAMED_SIZES = ['nano', 'micro', 'small', 'medium', 'large', 'xlarge'];

/** Roughly its cores, or a number in proportion to those of its kin. NaN when its name does not tell. */
function rankMachine(value: Json | undefined): number {
  const name = readScalar(Array.isArray(value) ? value[0] : value) ?? '';
  const [, times = '1', size = ''] =
    /[.-](\d+)?(nano|micro|small|medium|large|xlarge)(?:\.\w+)?$/.exec(name) ?? [];
  if (size !== '') return Number(times) * 2 ** (NAMED_SIZES.indexOf(size) - 3);
  if (/^(Basic|Free|F1|B1|S0|D1|Y1)$|^B_/.test(name)) return 0.25;
  const [, cores] =
    /(?:custom|standard|highmem|highcpu)-(\d+)|Standard_[A-Z]+(\d+)|Gen5_(\d+)|^[PS](\d+)/
      .exec(name)
      ?.filter(Boolean) ?? [];
  return /^(Premium|Standard)$/.test(name) ? 2 : Number(cores);
}

const VERSION = /(^|_)version$/;
/** These count revisions, or have rules of their own. */
const NO_RELEASE =
  /tls|protocol|http|api_|launch_template|secret|key|resource_version|ip_|policy|function|agent|_wo_/;
const IS_KUBERNETES = /eks|kubernetes_cluster|container_(cluster|node_pool)|kubernetes_version/;

export function judgeVersion({ type, place, name, isNew, before, after }: Setting): Judgement {
  const isImage = name === 'image' || place.endsWith('image.tag');
  if (isNew || (!isImage && (!VERSION.test(name) || NO_RELEASE.test(`${type}.${place}`)))) {
    return undefined;
  }
  const [old = '', fresh = ''] = [before, after].map((side) =>
    readScalar(side)?.replace(/^.*:/, ''),
  );
  if (isImage && fresh === 'latest') return 'guard';
  const isDatabase = /db|sql|rds|engine|cache|redis/.test(`${type}.${name}`);
  const [was, is] = [old, fresh].map((text) => {
    const [, major, minor] = /^(?:[A-Za-z]+_|v)?(\d{1,3})(?:[._](\d+)|$|-)/.exec(text) ?? [];
    return minor === undefined && !isDatabase
      ? undefined
      : { major: Number(major), minor: Number(minor ?? 0) };
  });
  if (!was || !is || Number.isNaN(was.major + is.major)) return undefined;
  const steps = is.minor - was.minor;
  // Kubernetes, and MySQL after 8.0, have their large steps in the second number.
  const isLarge = IS_KUBERNETES.test(`${type}.${name}`)
    ? steps > 1 || steps < 0
    : isDatabase && steps < 0;
  return was.major !== is.major || isLarge ? 'interruption' : undefined;
}
