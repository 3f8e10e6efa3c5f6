/** Gauss–Jordan elimination on rows that end in their right-hand side. The matrix is positive definite. */
export function solveLinear(rows: number[][]) {
  rows.forEach((pivot, at) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, at) => row[rows.length] / row[at]);
}
