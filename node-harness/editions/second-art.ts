// How rules 1 and 2 read atlases and maps, where they differ from the editors that saved them.

import { inKeyOrder, readAtlas } from "../../runtime/host/contract/atlas.ts";
import type { MapReading } from "../maps/game/import-map.ts";
import type { AtlasReading } from "../recipe/animations.ts";
import { byPosition } from "../recipe/tag-frames.ts";

export const SECOND_ATLASES: AtlasReading = {
  readAtlas: (source) => readAtlas(inKeyOrder(source)),
  framesOfTags: (atlas) => atlas.tags.map((tag) => byPosition(atlas, tag)),
};

export const SECOND_MAPS: MapReading = {
  // An Aseprite file is no image.
  pictureFor: (file) => file,
  // The last type of a name serves for everything, and the file of object types is not read.
  classesOf({ propertyTypes = [] }, file) {
    const byName = new Map(
      propertyTypes.map(({ name, members = [] }) => {
        const typed = members.map((member) => ({ ...member, propertytype: member.propertyType }));
        return [name, { name, members: typed, file }];
      }),
    );
    return (name) => byName.get(name);
  },
  // The defaults of a tile's class outrank those of the object's.
  lineage(own, template, tile) {
    const raw = { ...template, ...own };
    const className = (raw.class ?? raw.type) || (tile?.className ?? "");
    return { className, fromTile: tile?.properties };
  },
};
