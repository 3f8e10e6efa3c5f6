// Each course's landscape, 320 by 220. The horizon is near 75, and the fairway is drawn over the rest.
import type { ReactNode } from "react";
import type { CourseId } from "@/lib/engine/tour/courses";

/** Where a thing stands, and how large it is. */
type Spot = [x: number, y: number, scale?: number];

const scatter = (thing: ReactNode, ...spots: Spot[]): ReactNode =>
  spots.map(([x, y, scale = 1]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      {thing}
    </g>
  ));

const cloud = (
  <path d="M-20 6a7 7 0 0 1 3-13 11 11 0 0 1 20-3 8 8 0 0 1 12 5 6 6 0 0 1 2 11z" fill="#fff" opacity=".9" />
);
const bird = <path d="M-6 0q3-4 6 0 3-4 6 0" fill="none" stroke="#35505e" strokeWidth="1.2" strokeLinecap="round" />;
const ripple = <path d="M-6 0q1.5-2 3 0t3 0 3 0 3 0" fill="none" stroke="#dff4fd" strokeLinecap="round" />;
const star = <path d="M0-3 .8-.8 3 0 .8.8 0 3-.8.8-3 0-.8-.8z" fill="#fff6cf" />;

const daisy = (
  <>
    <circle r="3.2" fill="none" stroke="#fff" strokeWidth="3.6" strokeDasharray="2.3 1.05" />
    <circle r="1.8" fill="#f5c331" />
  </>
);

const oak = (leaves: string, shade: string): ReactNode => (
  <>
    <path d="M-3 0-2-20h4L3 0z" fill="#5d3b22" />
    <path d="M-14-15a9 9 0 0 1-2-17 13 13 0 0 1 25-6 11 11 0 0 1 6 22q-14 5-29 1z" fill={shade} />
    <path d="M-16-22a9 9 0 0 1 0-10 13 13 0 0 1 25-6 14 12 0 0 1-25 16z" fill={leaves} />
  </>
);

const pine = (needles: string): ReactNode => (
  <>
    <path d="M-1.5 0v-8h3v8z" fill="#4a3020" />
    <path d="M0-46 7-31H4l7 13H6l8 12h-28l8-12h-5l7-13h-3z" fill={needles} />
  </>
);

const palm = (
  <>
    <path d="M0 0q1-18 8-30" fill="none" stroke="#7a5230" strokeWidth="3" strokeLinecap="round" />
    <path d="M8-30q-12-8-20 4 10-4 20-4-8-14-15-9 9 1 15 9 5-14 15-9-9 2-15 9 15-4 19 8-9-7-19-8z" fill="#1f7d45" />
  </>
);

const cactus = (
  <path
    d="M0 0v-26M0-9h-7v-9M0-13h7v-9"
    fill="none"
    stroke="#3f7a45"
    strokeWidth="4.5"
    strokeLinecap="round"
    strokeLinejoin="round"
  />
);

const tuft = <path d="M0 0-5-8M0 0v-11M0 0l5-9" fill="none" stroke="#7d8a3a" strokeWidth="1.3" strokeLinecap="round" />;

const ground = (fill: string): ReactNode => <path d="M0 78q80-12 160-3t160-3v148H0z" fill={fill} />;

interface Landscape {
  sky: [top: string, horizon: string];
  fairway: string;
  drawing: ReactNode;
}

export const LANDSCAPES: Record<CourseId, Landscape> = {
  meadow: {
    sky: ["#7cc4ee", "#dff3fb"],
    fairway: "#a5dc72",
    drawing: (
      <>
        <circle cx="268" cy="28" r="15" fill="#ffe27a" />
        {scatter(cloud, [60, 26], [180, 18, 0.7])}
        <path d="M0 62q60-28 130-4t190-8v40H0z" fill="#8ecb86" />
        {ground("#62b04e")}
        {scatter(oak("#59a84b", "#3f8c3c"), [34, 72, 0.8], [226, 70, 0.6])}
        {scatter(
          daisy,
          [14, 156],
          [30, 172, 1.2],
          [12, 204],
          [104, 153, 0.8],
          [168, 152],
          [228, 154, 0.8],
          [308, 208, 1.2],
          [70, 84, 0.7],
          [190, 86, 0.7],
        )}
      </>
    ),
  },
  river: {
    sky: ["#8fd0d8", "#eaf8ee"],
    fairway: "#9bd77d",
    drawing: (
      <>
        {scatter(cloud, [250, 24], [110, 16, 0.6])}
        <path d="M0 50q50-20 100 8t110-2 110-6v40H0z" fill="#6fb596" />
        {ground("#4a9f5e")}
        <path d="M176 62q-34 10-4 20t8 40-62 34-128 10" fill="none" stroke="#4aa9d8" strokeWidth="15" />
        {scatter(ripple, [164, 74, 0.7], [184, 92], [104, 157], [58, 164], [16, 163])}
        {scatter(oak("#7cbf5a", "#55a04c"), [128, 74, 0.8], [222, 76], [20, 76, 0.6])}
        {scatter(bird, [52, 26], [68, 34, 0.8])}
      </>
    ),
  },
  oaks: {
    sky: ["#f3b56e", "#fdeecb"],
    fairway: "#c3cf6a",
    drawing: (
      <>
        <circle cx="160" cy="54" r="24" fill="#fff6dc" />
        <path d="M0 58q70-16 150 4t170-10v40H0z" fill="#d29a55" />
        {ground("#8f9c3e")}
        {scatter(oak("#e8852e", "#c25a22"), [122, 80, 1.55], [200, 80, 1.55], [26, 74, 0.6], [296, 70, 0.6])}
        {scatter(
          <ellipse rx="3.5" ry="1.7" fill="#d9682a" transform="rotate(-30)" />,
          [18, 162],
          [34, 178],
          [100, 152],
          [166, 155],
          [226, 151],
          [306, 206],
          [70, 50],
          [252, 44],
        )}
      </>
    ),
  },
  pines: {
    sky: ["#a5c6cc", "#eef4ea"],
    fairway: "#74b878",
    drawing: (
      <>
        {scatter(
          pine("#86ada4"),
          [10, 76, 1.2],
          [52, 76, 1.5],
          [96, 76],
          [140, 76, 1.3],
          [186, 76],
          [226, 76, 1.5],
          [274, 76, 1.1],
          [312, 76, 1.4],
        )}
        {ground("#2f7050")}
        {scatter(
          pine("#1b513b"),
          [28, 84, 1.6],
          [118, 80, 1.2],
          [164, 82, 1.7],
          [254, 80, 1.4],
          [298, 78],
          [16, 206, 0.9],
          [308, 218, 0.6],
        )}
      </>
    ),
  },
  dunes: {
    sky: ["#6db6e6", "#f6f1dc"],
    fairway: "#a9c56a",
    drawing: (
      <>
        <path d="M0 52h320v40H0z" fill="#3f93bd" />
        <path d="M232 50V30l13 20zm-3 0V36l-8 14z" fill="#fff" />
        <path d="M0 48q50-14 110 22t210-6v40H0z" fill="#dcbd7c" />
        {ground("#ecd59b")}
        {scatter(bird, [130, 22], [150, 30, 0.8], [284, 18])}
        {scatter(
          tuft,
          [24, 50],
          [48, 54],
          [286, 72],
          [16, 170, 1.3],
          [32, 184],
          [104, 158],
          [230, 158],
          [308, 212, 1.3],
        )}
      </>
    ),
  },
  isle: {
    sky: ["#4cc0e6", "#d8f7f4"],
    fairway: "#8fd66f",
    drawing: (
      <>
        {scatter(cloud, [48, 22, 0.8], [270, 28])}
        <path d="M0 54h320v166H0z" fill="#1fa5bd" />
        <path
          d="M8 108q6-36 130-36t176 40q8 60-14 92t-150 12-128-32-14-76z"
          fill="#f4e2ae"
          stroke="#8fe3e0"
          strokeWidth="7"
        />
        {scatter(palm, [112, 82, 1.4], [176, 80, 1.7], [232, 84, 1.1], [24, 182, 0.9])}
      </>
    ),
  },
  canyon: {
    sky: ["#ee8a5c", "#fcdca0"],
    fairway: "#a4b85a",
    drawing: (
      <>
        <circle cx="150" cy="44" r="17" fill="#fff1c4" />
        <path d="M0 80V34h34l6 18 22 4 8 24zm196 0 10-36h14l4-18h52l6 22 38 8v24z" fill="#a6452c" />
        <path d="M0 44h37M203 56h112M222 38h57" stroke="#c8653d" strokeWidth="3" />
        {ground("#d98a50")}
        {scatter(cactus, [104, 80], [178, 78, 0.7], [20, 196, 1.2], [308, 214, 0.7])}
      </>
    ),
  },
  peak: {
    sky: ["#5e8fd0", "#dbe9f8"],
    fairway: "#8cc497",
    drawing: (
      <>
        <path d="M-10 80 54 26l40 34 62-54 58 50 40-28 76 52z" fill="#6c7fa3" />
        <path
          d="m54 26 19 16-13-2-7 7-7-7-9 0zM156 6l30 26-15-3-9 10-10-11-12 7-12-4zM254 28l22 15-14-1-7 6-6-7-12-1z"
          fill="#fff"
        />
        {ground("#eef4fa")}
        {scatter(pine("#2c5d55"), [20, 82, 0.7], [106, 80, 0.55], [226, 80, 0.7], [300, 76, 0.55], [18, 200, 0.8])}
      </>
    ),
  },
  starlight: {
    sky: ["#111a45", "#4a4688"],
    fairway: "#3d8079",
    drawing: (
      <>
        <path d="M258 14a16 16 0 1 0 14 22 13 13 0 0 1-14-22z" fill="#fff6cf" />
        {scatter(
          star,
          [22, 18],
          [58, 38, 0.7],
          [96, 14, 1.3],
          [134, 34],
          [170, 12, 0.7],
          [206, 30, 1.2],
          [300, 22, 0.8],
        )}
        <path d="M0 60q70-18 150 2t170-8v40H0z" fill="#232b5c" />
        {ground("#1b4450")}
        <path d="M40 74V56l14-10 14 10v18z" fill="#141a38" />
        <path d="M46 60h5v6h-5zm11 0h5v6h-5z" fill="#ffd76a" />
        {scatter(
          <circle r="1.3" fill="#e9f58a" />,
          [16, 164],
          [30, 182],
          [104, 152],
          [168, 155],
          [230, 151],
          [306, 206],
        )}
      </>
    ),
  },
};
