export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // These need act: see `npm run test:workflows`.
  testPathIgnorePatterns: ['<rootDir>/__tests__/workflows/'],
  modulePathIgnorePatterns: [
    '<rootDir>/.tools/',
    '<rootDir>/dist/',
    '<rootDir>/examples/',
    '<rootDir>/__tests__/fixtures/',
  ],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 120_000,
};
