import { workerSetup } from '../../support/worker-setup.js';
import { raiserOf } from './nursery.js';
import type { Settings } from './settings.js';

const { settings, memory } = workerSetup<{ settings: Settings; memory: SharedArrayBuffer }>();

export const raise = raiserOf(settings, memory);
