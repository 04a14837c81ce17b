#!/usr/bin/env node
require('../dist/cli/wordle-solver.cjs');
