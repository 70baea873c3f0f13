#include <CLI/CLI.hpp>
#include <iostream>

#include "base/edition.hpp"
#include "native/serve.hpp"
#include "tools/tools.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an unexpected one should end the program loudly
int main(int argc, char** argv) {
  CLI::App app(
      "El nucleo nativo de Green Games. Lee una peticion JSON por linea y responde a cada una.");
  app.set_version_flag("--version", "reglas " + std::to_string(gg::Edition::newest));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  std::ios::sync_with_stdio(false);
  gg::Responder responder(gg::analysis_tools());
  gg::serve(responder, std::cin, std::cout);
}
