// The project's own ESLint rules. The usual rule against cycles, import-x/no-cycle, skips type imports.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath, URL} from 'node:url';
import ts from 'typescript';

const source = fileURLToPath(new URL('../source', import.meta.url));

/** A file's path within source/, with forward slashes. */
function nameOf(file) {
	return path.relative(source, file).replaceAll(path.sep, '/');
}

/** The source files that a file imports, types and `import()` included, each with its offset in the text. */
function importsOf(file, text = fs.readFileSync(file, 'utf8')) {
	return ts.preProcessFile(text).importedFiles.flatMap(({fileName, pos}) => {
		const base = path.resolve(path.dirname(file), fileName.replace(/\.js$/, ''));
		const target = [`${base}.ts`, `${base}.tsx`].find(each => fs.existsSync(each));
		return fileName.startsWith('.') && target ? [{target, offset: pos}] : [];
	});
}

/** A rule that reports each import for which `faultOf(file, target)` has a message. */
function importRule(faultOf) {
	return {
		create: context => ({
			Program() {
				const {filename, sourceCode} = context;
				for (const {target, offset} of importsOf(filename, sourceCode.text)) {
					const message = faultOf(filename, target);
					if (message) context.report({loc: sourceCode.getLocFromIndex(offset), message});
				}
			},
		}),
	};
}

/** Refuses an import from a folder that `forbiddenPaths` lists for the importing file's folder. */
export function importDirection(forbiddenPaths) {
	return importRule((file, target) => {
		for (const [folder, others] of forbiddenPaths) {
			const other = others.find(name => nameOf(target).startsWith(`${name}/`));
			if (other && nameOf(file).startsWith(`${folder}/`)) {
				return `${folder}/ may not import ${other}/.`;
			}
		}
		return undefined;
	});
}

/** What each file imports. An entry is good while the file's time stays the same. */
const importCache = new Map();

/** The files that a file on disk imports. */
function targetsOf(file) {
	const {mtimeMs} = fs.statSync(file);
	if (importCache.get(file)?.mtimeMs !== mtimeMs) {
		importCache.set(file, {mtimeMs, targets: importsOf(file).map(({target}) => target)});
	}
	return importCache.get(file).targets;
}

/** Refuses an import that leads back to its own file, and names the shortest such chain. */
export const noImportCycle = importRule((file, target) => {
	const chains = new Map([[target, [file, target]]]);
	for (const [reached, chain] of chains) {
		if (reached === file) return `Import cycle: ${chain.map(nameOf).join(' -> ')}.`;
		for (const next of targetsOf(reached).filter(each => !chains.has(each))) {
			chains.set(next, [...chain, next]);
		}
	}
	return undefined;
});

/** Requires a comment on the first line. */
export const fileHeader = {
	create: context => ({
		Program(node) {
			if (!/^(#!.*\n)?\/\/ \S/.test(context.sourceCode.text)) {
				context.report({node, message: 'Open the file with a line on what it is for.'});
			}
		},
	}),
};
