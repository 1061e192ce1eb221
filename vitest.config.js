// Test settings. The time limits only catch a hang: no test measures speed.
import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: ['test/scratch.ts'],
		setupFiles: ['test/setup.ts'],
		// Files share a process, so that the source is loaded once. A test must restore whatever it stubs.
		isolate: false,
		unstubGlobals: true,
		maxWorkers: availableParallelism(),
		// Node loads the source, through tsx. Vitest's own loader makes every use of an import a getter call.
		server: {deps: {external: [/\/source\/(?!.*\/test\/)/]}},
		execArgv: ['--import', 'tsx', '--max-semi-space-size=64'],
		env: {FORCE_COLOR: '1'},
		testTimeout: 120_000,
		hookTimeout: 120_000,
		expect: {poll: {timeout: 60_000, interval: 10}},
	},
});
