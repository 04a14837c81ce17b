// Libraries that synchronous code needs only now and then. An `import` would read and run them at every start.
exports.ansis = () => require('ansis');
exports.cliTable = () => require('cli-table3');
exports.iconv = () => require('iconv-lite');
exports.jschardet = () => require('jschardet');
exports.lockfile = () => require('proper-lockfile');
exports.stringWidth = () => require('string-width');
// It is an ES module, whose default export the build makes the whole export.
exports.stubbornFs = () => require('stubborn-fs').default ?? require('stubborn-fs');
exports.wrapAnsi = () => require('wrap-ansi');
