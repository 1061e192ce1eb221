#!/usr/bin/env node
// Starts the bundle from the bytecode that the build made, if that was for this Node and this platform.
const fs = require('node:fs');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

// The screens have a larger cache of their own, which would slow line mode's start. Either works for both.
const use = process.stdout.isTTY && !process.argv.includes('--plain') ? 'screens' : 'plain';
const filename = `${__dirname}/program.js`;
const cache = `${__dirname}/${use}-${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
const program = new Script(fs.readFileSync(filename, 'utf8'), {filename, cachedData});
program.runInThisContext()(require, {url: pathToFileURL(filename).href});

// Only the build calls this.
exports.saveBytecode = () => fs.writeFileSync(cache, program.createCachedData());
