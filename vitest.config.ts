import { defineConfig } from 'vitest/config';
import { counterplay } from './src/vitest/index.ts';

export default defineConfig({
  plugins: [counterplay()],
  test: {
    name: 'tests',
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/system/**'],
    // Node runs the tests itself, since vitest's module transform slows the solvers' loops several times over.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--conditions=counterplay-source', '--import', 'tsx'],
    isolate: false,
    // No test uses the network, and each of the processes that they start would spend 0.15 s reading certificates.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // vitest would leave one core idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
