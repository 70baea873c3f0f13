#include "match/drivers/rollback_report.hpp"

#include "base/hash.hpp"
#include "match/requests/report.hpp"

namespace gg {

Json progress_json(Rollback::Progress progress) {
  Json json;
  json[wire::Progress::played] = progress.played;
  json[wire::Progress::corrected] = progress.corrected;
  json[wire::Progress::effects] = std::move(progress.effects);
  json[wire::Progress::checkpoints] = Json::array();
  for (const auto& [frame, fingerprint] : progress.checkpoints) {
    json[wire::Progress::checkpoints].push_back(Json::array({frame, to_hex(fingerprint)}));
  }
  json[wire::Progress::log] = log_json(progress.log);
  if (progress.saved) json[wire::Progress::saved] = *progress.saved;
  return json;
}

}  // namespace gg
