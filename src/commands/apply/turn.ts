import type { Checkout } from '../../adapters/git/checkout.ts';
import type { PlanRef } from '../../core/rounds/apply-result.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Services } from '../job/services.ts';

/** What one stack's apply works with from start to end. */
export interface ApplyTurn {
  services: Services;
  settings: Settings;
  checkout: Checkout;
  ref: PlanRef;
}
