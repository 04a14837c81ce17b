#!/usr/bin/env node
const { join } = require('node:path');
require('../dist/cli/launch.cjs').launch(join(__dirname, '..', 'dist', 'cli', 'wordle-solver.cjs'));
