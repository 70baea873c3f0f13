#include "native/serve.hpp"

#include <istream>
#include <ostream>

namespace gg {

void serve(Responder& responder, std::istream& input, std::ostream& output) {
  const Heartbeat heartbeat = [&](double done, double total) {
    Json beat;
    beat["latido"] = Json::array({json_number(done), json_number(total)});
    output << json_text(beat) << '\n' << std::flush;
  };
  for (std::string line; std::getline(input, line);) {
    if (!line.empty()) output << responder.answer(line, heartbeat) << '\n' << std::flush;
  }
}

}  // namespace gg
