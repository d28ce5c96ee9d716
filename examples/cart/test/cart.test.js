import assert from 'node:assert/strict';
import { test } from 'node:test';
import { subtotal, total } from '../src/cart.js';

const pens = [{ cents: 333, quantity: 3 }];

test('multiplies by quantity', () => {
  assert.equal(subtotal(pens), 999);
});

test('rounds a discount to the nearest cent', () => {
  assert.equal(total(pens, 15), 849);
});

test('refuses more than 100% off', () => {
  assert.throws(() => total(pens, 101), RangeError);
});
