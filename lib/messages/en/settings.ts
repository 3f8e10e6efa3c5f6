// The Settings dialog.

export const settingsText = {
  switches: {
    hand: "Left-handed layout",
    tips: "Tips for new players",
    sound: "Sound",
    highlight: "Highlight playable cards",
    counting: "Count the unseen cards",
    suits: "Four-colour suits",
    timer: "Hide the timer",
    fullscreen: "Fullscreen",
    keys: "Keyboard shortcuts",
  },
  zoom: { legend: "Card zoom", options: { small: "Small", normal: "Normal", large: "Large print" } },
  theme: { legend: "Theme", options: { system: "Automatic", light: "Light", dark: "Dark" } },
  felt: { legend: "Table colour", options: { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" } },
  back: { legend: "Card back", options: { argyle: "Argyle", dimples: "Dimples", stripes: "Stripes" } },
};
