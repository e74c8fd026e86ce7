// Imports run one way: each layer may use those before it, and none after.
const CORE = [
  'stacks',
  'review',
  'envelope',
  'events',
  'ledger',
  'approval',
  'gate',
  'rounds',
  'render',
  'setup',
];
const LAYERS = [
  'core/[^/]+$',
  ...CORE.map((folder) => `core/${folder}/`),
  'adapters/',
  'commands/',
  '(action|cli)/',
];

const oneWay = LAYERS.slice(0, -1).map((layer, index) => ({
  name: 'one-way',
  severity: 'error',
  from: { path: `^src/${layer}` },
  to: { path: LAYERS.slice(index + 1).map((later) => `^src/${later}`) },
}));

export default {
  forbidden: [
    ...oneWay,
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-dead-files',
      severity: 'error',
      from: { path: '^src/[^/]+$' },
      to: { path: '^src/.+/', reachable: false },
    },
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
