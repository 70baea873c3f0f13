// What an entry of the tables beside this file says. `npm run fields` writes from them the core's
// structs and tables, the game API's declarations and the scene's types.

import limits from "../limits.json";

export interface Range {
  min: number;
  max: number;
  whole?: true;
}

export const between = (min: number, max: number): Range => ({ min, max });
export const within = (reach: number): Range => between(-reach, reach);

export const share = between(0, 1);
export const length = between(0, limits.length.value);
export const coordinate = within(limits.coordinate.value);
export const speed = within(limits.speed.value);
export const index: Range = { min: 0, max: 2 ** 31 - 1, whole: true };

type Value =
  // A `lenient` number only affects looks or sound, so later rules bring it into its range.
  | { type: "number"; default: number; range?: Range; lenient?: true }
  // A list of seats, held as bits.
  | { type: "seats"; default: 0 }
  | { type: "flag"; default: boolean }
  | { type: "text" | "phrase" | "color" | "alignment" | "blend"; default: string }
  // A list starts empty.
  | { type: "texts" | "colors" };

export type Field = Value & {
  /** What scripts, the scene and a diagnosis call it. */
  name: string;
  /** What the fingerprint calls it. Once released it never changes, whatever happens to `name`. */
  tag: string;
  /** The edition of the rules in which it appeared. A game of an earlier one does not have it. */
  since: number;
  /** What the physics must redo when it changes. */
  refit?: "children" | "body" | "material" | "filter" | "fixtures";
  /**
   * It may change in every frame, so it travels with a piece's pose and not with its look.
   * src/match/scene/scene_writer.cpp must write it.
   */
  lively?: true;
  /** For authors. It opens with the English for `name`. The default and the range are added to it. */
  doc?: string;
  /** Stands for `default` in the documentation, where whoever makes the object may set another. */
  usually?: string;
  /** The declared options must give it. */
  required?: true;
};

/** Fields that the same objects have, and that scripts reach in the same way. */
export interface Section {
  /** Which objects have them: `group` in src/world/pieces/field.hpp. */
  group: "common" | "size" | "physics" | "letters" | "button" | "grid";
  access: "writable" | "at_creation" | "engine_only";
  /** The interfaces of the game API that declare them: as properties, and as options. */
  properties?: string;
  options?: string;
  /** Of the options, or of the properties where there are none. */
  doc?: string;
  /** By the name of the C++ member. */
  fields: Record<string, Field>;
}

/** The order of released fields is part of the rules: they are hashed and read in it. */
export interface Table {
  /** The C++ function that returns it. */
  getter: string;
  /** The interface that has its fields in a scene, if the scene gives them all. */
  scene?: string;
  sections: Section[];
}

/** A C++ struct of src/world. It inherits the members of its tables from `<struct>Fields`. */
export interface Owner {
  struct: string;
  header: string;
  tables: Table[];
}
