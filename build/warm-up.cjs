// Starts the built program once, as if on a terminal, and saves the bytecode that the start needed.
// The start ends at its first prompt or frame, for lack of input.
const v8 = require('node:v8');

// Bytecode that is saved after a change of flags would be refused at the next start.
v8.setFlagsFromString = () => undefined;
process.stdout.isTTY = true;
Object.assign(process.stdin, {isTTY: true, setRawMode: () => undefined});
process.on('exit', require('../dist/cli.js').saveBytecode);
