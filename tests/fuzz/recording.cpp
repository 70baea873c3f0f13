// Any bytes are a recording or a refusal. What is read as a recording can be written and read
// again, and gets a verdict.

#include "match/stored/recording.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/refusal.hpp"
#include "match/requests/verify_job.hpp"

namespace {

std::shared_ptr<gg::Game> open_game() {
  std::ostringstream text;
  text << std::ifstream(GG_SOURCE_DIR "/tests/fuzz/seeds/bundle/small.paquete.json").rdbuf();
  return std::make_shared<gg::Game>(text.str());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::shared_ptr<gg::Game> game = open_game();
  const gg::Bundle& bundle = game->bundle();
  const std::string text(reinterpret_cast<const char*>(data), size);
  std::string written;
  try {
    written = gg::write_recording(gg::read_recording(text, bundle), bundle);
  } catch (const gg::Refusal&) {
    return 0;
  }
  if (gg::write_recording(gg::read_recording(written, bundle), bundle) != written) std::abort();

  gg::Json request;
  request["grabacion"] = text;
  request["presupuesto"]["cuadros"] = 120;
  (void)gg::run_verify_job(game, gg::JsonReader::open(request.dump()), [](double, double) {});
  return 0;
}
