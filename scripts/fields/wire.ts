// The keys of the core's requests and replies, as C++ constants. A key that is renamed or dropped
// in runtime/host/contract then fails the core's build.

import ts from "typescript";

const DECLARED = {
  protocol: `OpenRequest OpenAnswer PlayRequest PlayAnswer ScriptState VerifyRequest VerifyAnswer
    MatchBudget Reply Controls Progress CompilerTotals`,
  types: "OpcionesDePartida Marcador Fallo Medidas Expectativa LineaDeRegistro Comprobacion",
  profile: "SampledProfile",
  levels: "GenerateRequest GenerateAnswer ValidateRequest Evolution",
  playability: "MeasureRequest MeasureAnswer Reach Tree",
  exploration: `ExploreRequest GoOnRequest ExploreAnswer Hallazgo MapaExplorado FormaDelNivel
    TurnosExplorados`,
  debugging: `DebugRequest Outline Expression Point Reference Stop Look Level Shown Child
    Samples Sample Write Trouble`,
};

const fileOf = (module: string) => `runtime/host/contract/${module}.ts`;

/** Those of any member of a union. */
const keysOf = (type: ts.Type): string[] =>
  type.isUnion() ? type.types.flatMap(keysOf) : type.getProperties().map(({ name }) => name);

export function wireKeys(): string {
  const program = ts.createProgram(Object.keys(DECLARED).map(fileOf), { types: [], noLib: true });
  const checker = program.getTypeChecker();
  const lines = Object.entries(DECLARED).flatMap(([module, names]) => {
    const source = program.getSourceFile(fileOf(module));
    const exported = source && checker.getSymbolAtLocation(source)?.exports;
    return names.split(/\s+/).map((name) => {
      const symbol = exported?.get(ts.escapeLeadingUnderscores(name));
      if (!symbol) throw new Error(`${fileOf(module)} does not export ${name}`);
      const keys = [...new Set(keysOf(checker.getDeclaredTypeOfSymbol(symbol)))];
      const constants = keys.map((key) => `${key} = "${key}"`).join(", ");
      return `struct ${name} { static constexpr auto ${constants}; };\n`;
    });
  });
  return `// clang-format off\n#pragma once\n\nnamespace gg::wire {\n\n${lines.join("")}\n}\n`;
}
