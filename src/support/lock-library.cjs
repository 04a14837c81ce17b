// It listens for signals from the moment it runs. In on-first-use.cjs, it would be a part of every call's bundle.
exports.lockLibrary = () => require('proper-lockfile');
