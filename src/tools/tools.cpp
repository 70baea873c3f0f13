#include "tools/tools.hpp"

#include "debugger/job.hpp"
#include "explorer/job.hpp"
#include "levels/job.hpp"
#include "playability/job.hpp"

namespace gg {

std::span<const Tool> analysis_tools() {
  static constexpr std::array tools{
      Tool{.name = "niveles",
           .run = [](const std::shared_ptr<Game>& /*game*/, const JsonReader& request,
                     const Heartbeat& heartbeat) { return levels::run_job(request, heartbeat); }},
      Tool{.name = "jugabilidad", .run = playability::run_job},
      Tool{.name = "explorar", .run = explorer::run_job},
      Tool{.name = "depurar", .run = debugger::run_job},
  };
  return tools;
}

}  // namespace gg
