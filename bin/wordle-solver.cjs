#!/usr/bin/env node
require('../dist/cli/launch.cjs').launch('wordle-solver');
