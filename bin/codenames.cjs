#!/usr/bin/env node
require('../dist/cli/launch.cjs').launch('codenames');
