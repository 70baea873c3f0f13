#include "match/drivers/rollback_report.hpp"

#include "base/hash.hpp"
#include "match/requests/report.hpp"

namespace gg {

Json progress_json(Rollback::Progress progress) {
  Json json;
  json["played"] = progress.played;
  json["corrected"] = progress.corrected;
  json["effects"] = std::move(progress.effects);
  json["checkpoints"] = Json::array();
  for (const auto& [frame, fingerprint] : progress.checkpoints) {
    json["checkpoints"].push_back(Json::array({frame, to_hex(fingerprint)}));
  }
  json["log"] = log_json(progress.log);
  if (progress.saved) json["saved"] = *progress.saved;
  return json;
}

}  // namespace gg
