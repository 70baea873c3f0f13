// Line icons on a 24 by 24 grid.

const PATHS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  back: "M7 6v12M17.5 6.5v11L10 12z",
  forward: "M17 6v12M6.5 6.5v11L14 12z",
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.3a8 8 0 0 1 0 11.4",
  muted: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  expand: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  download: "M12 4.5v10M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  link: "M10 14l4-4M11 7l1.2-1.2a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.2 1.2a4.2 4.2 0 0 1-6-6L7 11",
  film: "M4 6h16v12H4zM10.5 9.5v5l4-2.5z",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2.5 13v2M21.5 13v2",
  trophy:
    "M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5c0 3 1.3 4.5 3.7 4.7M16 6.5h3.5c0 3-1.3 4.5-3.7 4.7M12 14v5.5M8.5 19.5h7",
  globe:
    "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M4 12h16M12 4c-4.5 4.5-4.5 11.5 0 16 4.5-4.5 4.5-11.5 0-16",
  ghost: "M6 19.5V11a6 6 0 0 1 12 0v8.5l-3-2-3 2-3-2zM10 10.5v1M14 10.5v1",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3.5 19a5.5 5.5 0 0 1 11 0M15.5 5.4a3 3 0 0 1 0 5.2M17 14.2a5.5 5.5 0 0 1 3.5 4.8",
  keys: "M3.5 7h17v10h-17zM7.5 10.5h.1M12 10.5h.1M16.5 10.5h.1M8 14h8",
  menu: "M5 7h14M5 12h14M5 17h14",
  cross: "M7 7l10 10M17 7L7 17",
  left: "M14.5 6l-6 6 6 6",
} as const;

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName) => lineIcon(name, PATHS[name]);

export function lineIcon(name: string, drawing: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const path = document.createElementNS(namespace, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", `icon icon-${name}`);
  path.setAttribute("d", drawing);
  svg.append(path);
  return svg;
}
