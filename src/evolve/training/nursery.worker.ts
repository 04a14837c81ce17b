import { workerSetup } from '../../support/worker-setup.js';
import { raiserOf } from './nursery.js';
import type { TrainingSettings } from './settings.js';

const { settings, memory } = workerSetup<{ settings: TrainingSettings; memory: SharedArrayBuffer }>();

export const raise = raiserOf(settings, memory);
