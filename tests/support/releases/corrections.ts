/**
 * Where a release's answer was wrong, the fields of the right one, by release and then by player and request.
 * Correcting a result breaks no promise, so a build may give either answer, but no third.
 */
export const CORRECTIONS: Record<string, Record<string, object>> = {
  "release-1": {
    // The release left out the fourth hole of Sam's round, conceded at 35 on a deal whose best score is −6.
    "sam GET /api/me/stats?rules=wrap": {
      averageScore: 22 / 11,
      strokesOverBest: 75 / 11,
      trend: [26, -3, -7, -5, 35, -5, -6, -4, -2, -4, -3],
      scores: [-7, -6, -5, -4, -3, -2, 26, 35].map((score) => ({ score, count: score >= -5 && score <= -3 ? 2 : 1 })),
    },
  },
};
