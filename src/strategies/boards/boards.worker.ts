import { workerSetup } from '../../support/worker-setup.js';
import { type BoardsJob, playBoards } from './games.js';

const job = workerSetup<BoardsJob>();

export const play = ([first, end]: number[]) => playBoards(job, first, end);
