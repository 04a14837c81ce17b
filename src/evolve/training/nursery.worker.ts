import { serveTasks, workerSetup } from '../../support/worker-setup.js';
import { raiserOf } from './nursery.js';
import type { TrainingSettings } from './settings.js';

const { settings, memory } = workerSetup<{ settings: TrainingSettings; memory: SharedArrayBuffer }>();

const raise = raiserOf(settings, memory);

serveTasks({ raise });
