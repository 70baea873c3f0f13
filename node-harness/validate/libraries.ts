/** What QuickJS has of ECMAScript. A test holds this list to the room. */
export const LIBRARIES = [
  "es2023",
  "es2024.collection",
  "es2024.object",
  "es2024.promise",
  "es2024.string",
];
