#include "match/recording.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "match/stored_format.hpp"

namespace gg {
namespace {

constexpr StoredFormat format{.kind = "grabacion",
                              .what = "la grabacion",
                              .unreadable = "GRABACION_ILEGIBLE",
                              .version = recording_format,
                              .max_bytes = limit::recording_bytes};
constexpr auto longest_match = static_cast<int64_t>(limit::match_seconds * frames_per_second);

uint64_t read_fingerprint(const JsonReader& value) {
  const std::optional<uint64_t> fingerprint = from_hex(value.text());
  if (!fingerprint) value.refuse(refusals::bad_fingerprint);
  return *fingerprint;
}

void check_versions(const JsonReader& root, const Bundle& bundle, bool any_version) {
  const int edition = format.edition(root["reglas"]).number();
  const std::string& identity = root["juego"]["identidad"].text();
  if (any_version) return;
  if (identity == bundle.identity) {
    if (edition == bundle.rules.edition.number()) return;
    throw Refusal("OTRO_JUEGO",
                  Reason(refusals::other_rules,
                         {{"grabadas", edition}, {"reglas", bundle.rules.edition.number()}}));
  }
  throw Refusal("OTRO_JUEGO",
                Reason(refusals::other_game, {{"grabado", root["juego"]["nombre"].text()},
                                              {"identidadGrabada", clip(identity, 16)},
                                              {"juego", bundle.name},
                                              {"identidad", clip(bundle.identity, 16)}}));
}

void read_channel(const JsonReader& pairs, const Channel& channel, uint32_t number,
                  Recording& into) {
  if (pairs.size() % 2 != 0) pairs.refuse(refusals::odd_pairs);
  int64_t frame = 0;
  for (size_t i = 0; i < pairs.size(); i += 2) {
    // Only the clock and the seats are read at the start, before the first frame.
    const bool early = channel.kind == Channel::Kind::clock || channel.kind == Channel::Kind::seats;
    const int64_t soonest = i == 0 && early ? 0 : 1;
    frame += pairs.at(i).integer(soonest, longest_match);
    if (frame > into.frames) pairs.at(i).refuse(refusals::after_the_end);
    into.changes.push_back({.frame = static_cast<Frame>(frame),
                            .channel = number,
                            .value = pairs.at(i + 1).integer(channel.min, channel.max)});
  }
}

void read_inputs(
    const JsonReader& inputs, const Bundle& bundle, bool any_version,
    Recording& into) {  // A channel's changes are two of its values each, and at most one a frame.
  into.changes.reserve(std::min(inputs.values() / 2, inputs.keys().size() * (into.frames + 1)));
  for (const std::string& name : inputs.keys()) {
    const auto channel = std::find_if(bundle.channels.begin(), bundle.channels.end(),
                                      [&](const Channel& known) { return known.name == name; });
    if (channel != bundle.channels.end()) {
      read_channel(inputs[name], *channel, static_cast<uint32_t>(channel - bundle.channels.begin()),
                   into);
    } else if (!any_version) {
      inputs[name].refuse(refusals::unknown_channel);
    }
  }
  // In place. A channel changes once in a frame, so there are no ties.
  std::ranges::sort(into.changes, {},
                    [](const Change& change) { return std::pair(change.frame, change.channel); });
}

Json inputs_json(const std::vector<Change>& changes, const Bundle& bundle) {
  std::vector<Json> pairs(bundle.channels.size());
  std::vector<Frame> last(bundle.channels.size());
  for (const Change& change : changes) {
    pairs[change.channel].push_back(change.frame -
                                    std::exchange(last[change.channel], change.frame));
    pairs[change.channel].push_back(change.value);
  }
  Json inputs = Json::object();
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (!pairs[i].is_null()) inputs[bundle.channels[i].name] = std::move(pairs[i]);
  }
  return inputs;
}

}  // namespace

std::optional<JsonReader> claimed_fault(const JsonReader& claim) {
  const std::optional<JsonReader> error = claim.find("error");
  return error && error->is_object() ? error->find("codigo") : error;
}

Input Recording::input_at(Frame frame, Input before, const Bundle& bundle) const {
  auto change =
      std::partition_point(changes.begin(), changes.end(),
                           [frame](const Change& earlier) { return earlier.frame < frame; });
  for (; change != changes.end() && change->frame == frame; ++change) {
    bundle.channels[change->channel].set(before, change->value);
  }
  return before;
}

Recording read_recording(std::string_view text, const Bundle& bundle, bool any_version) {
  const JsonReader root = format.open(text);
  check_versions(root, bundle, any_version);
  for (const char* key : {"semilla", "dificultad"}) (void)root[key];
  Recording recording;
  recording.start = read_start(root);
  recording.assisted = root.flag("asistida");
  const JsonReader claim = root["partida"];
  recording.claim = claim.object();
  recording.frames = static_cast<Frame>(claim["cuadros"].integer(0, longest_match));
  recording.fingerprint = read_fingerprint(claim["huella"]);
  read_inputs(root["entradas"], bundle, any_version, recording);
  recording.start.seats = recording.input_at(0, {}, bundle).seats;
  recording.interval = static_cast<Frame>(root["huellas"]["cada"].integer(1, longest_match));
  const JsonReader checkpoints = root["huellas"]["lista"];
  for (size_t i = 0; i < checkpoints.size(); ++i) {
    recording.checkpoints.push_back(read_fingerprint(checkpoints.at(i)));
  }
  return recording;
}

std::string write_recording(const Recording& recording, const Bundle& bundle) {
  Json document;
  document["formato"] = recording_format;
  document["tipo"] = format.kind;
  document["juego"]["nombre"] = bundle.name;
  document["juego"]["identidad"] = bundle.identity;
  document["reglas"] = bundle.rules.edition.number();
  document["semilla"] = recording.start.seed;
  document["dificultad"] = name_of(difficulty_names, recording.start.difficulty);
  document["asistida"] = recording.assisted;
  if (!recording.start.saved.is_null()) document["guardado"] = recording.start.saved;
  if (!recording.start.overrides.empty())
    document["ajustes"] = Json::parse(recording.start.overrides);
  document["partida"] = Json::parse(recording.claim);
  document["entradas"] = inputs_json(recording.changes, bundle);
  document["huellas"]["cada"] = recording.interval;
  Json& checkpoints = document["huellas"]["lista"] = Json::array();
  for (const uint64_t checkpoint : recording.checkpoints) checkpoints.push_back(to_hex(checkpoint));
  // One key to a line, so that the head of the file can be read and compared.
  std::string text;
  for (const auto& entry : document.items()) {
    text +=
        (text.empty() ? "{\n  \"" : ",\n  \"") + entry.key() + "\": " + json_text(entry.value());
  }
  text += "\n}\n";
  format.check_size(text.size());
  return text;
}

}  // namespace gg
