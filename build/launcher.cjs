#!/usr/bin/env node
// Starts the bundle from the bytecode that the build made, if that was for this Node and this platform.
const fs = require('node:fs');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

const filename = `${__dirname}/program.js`;
const cache = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
const program = new Script(fs.readFileSync(filename, 'utf8'), {filename, cachedData});
program.runInThisContext()(require, {url: pathToFileURL(filename).href});

// Only the build calls this.
exports.saveBytecode = () => fs.writeFileSync(cache, program.createCachedData());
