// Libraries that synchronous code needs only now and then. An `import` would run them at every start.
exports.ansis = () => require('ansis');
exports.atomically = () => require('atomically');
