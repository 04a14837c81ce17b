#!/usr/bin/env node
require('../dist/cli/codenames.cjs');
