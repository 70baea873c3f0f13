// Fails if an import or an #include points up or sideways among the layers, or closes a circle.
//
//   node scripts/imports/check.mjs [root]

import { circlesOf, readGraph } from "./graph.mjs";
import { ONLY_USER, STACKS } from "./layers.mjs";

/** @type {(file: string, folder: string) => boolean} */
const isIn = (file, folder) => `${file}/`.startsWith(`${folder}/`);

const LAYERS = STACKS.flatMap(({ root, over, rows }) => {
  const folders = rows.map((row) => row.map((name) => `${root}/${name}`));
  return folders.flatMap((row, height) =>
    row.map((folder) => ({
      folder,
      mayUse: [
        folder,
        ...folders
          .slice(0, height)
          .flat()
          .filter((below) => (ONLY_USER.get(below) ?? folder) === folder),
        ...over,
      ],
    })),
  );
});

/** @param {[file: string, used: string[]]} entry */
function breaches([file, used]) {
  const layer = LAYERS.find(({ folder }) => isIn(file, folder));
  if (!layer) return [`${file}: it is in no layer of scripts/imports/layers.mjs`];
  return used
    .filter((target) => !layer.mayUse.some((folder) => isIn(target, folder)))
    .map((target) => `${file}: it uses ${target}, which is not below ${layer.folder}`);
}

const graph = readGraph(process.argv[2] ?? ".", new Set(STACKS.map(({ root }) => root)));
const complaints = [
  ...[...graph].flatMap(breaches),
  ...circlesOf(graph).map((circle) => `circle: ${circle.join(" -> ")}`),
];
for (const complaint of complaints) console.error(complaint);
if (complaints.length > 0) process.exitCode = 1;
