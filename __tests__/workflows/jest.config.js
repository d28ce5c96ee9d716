import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  testMatch: ['<rootDir>/__tests__/workflows/*.test.ts'],
  testPathIgnorePatterns: [],
};
