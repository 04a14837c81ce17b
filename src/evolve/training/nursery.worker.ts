import { serveTasks, workerSetup } from '../../support/worker-setup.js';
import { taskRunner } from './nursery.js';
import type { TrainingSettings } from './settings.js';

const { settings, memory } = workerSetup<{ settings: TrainingSettings; memory: SharedArrayBuffer }>();

const raise = taskRunner(settings, memory);

serveTasks({ raise });
