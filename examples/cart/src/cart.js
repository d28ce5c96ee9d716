export function subtotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
}

export function total(items, percentOff = 0) {
  if (percentOff < 0 || percentOff > 100) throw new RangeError('percentOff must be 0 to 100');
  return Math.round((subtotal(items) * (100 - percentOff)) / 100);
}
