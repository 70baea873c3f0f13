#include "match/stored/recording.hpp"

#include "base/hash.hpp"
#include "match/stored/stored_format.hpp"

namespace gg {
namespace {

constexpr StoredFormat stored_as(int version, size_t max_bytes) {
  return {.kind = "grabacion",
          .what = "la grabacion",
          .unreadable = "GRABACION_ILEGIBLE",
          .version = version,
          .max_bytes = max_bytes};
}

constexpr StoredFormat plain_format = stored_as(1, limit::plain_recording_bytes);
constexpr StoredFormat packed_format = stored_as(2, limit::recording_bytes);

/// Opens either format.
JsonReader open_recording(std::string_view text) {
  // Without the key that only a packed one has, a large file is not worth parsing.
  if (text.find("\"canales\"") == std::string_view::npos) plain_format.check_size(text.size());
  return packed_format.open(text);
}

uint64_t read_fingerprint(const JsonReader& value) {
  const std::optional<uint64_t> fingerprint = from_hex(value.text());
  if (!fingerprint) value.refuse(refusals::bad_fingerprint);
  return *fingerprint;
}

void check_versions(const JsonReader& root, const Bundle& bundle, bool any_version) {
  const int edition = packed_format.edition(root["reglas"]).number();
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

/// One key to a line, so that the head of the file can be read and compared.
std::string key_lines(const Json& keys) {
  std::string text;
  for (const auto& entry : keys.items()) {
    text += "  \"" + entry.key() + "\": " + json_text(entry.value()) + ",\n";
  }
  return text;
}

std::string head_lines(const Recording& recording, const Bundle& bundle) {
  const Start& start = recording.start;
  Json keys;
  keys["tipo"] = plain_format.kind;
  keys["juego"]["nombre"] = bundle.name;
  keys["juego"]["identidad"] = bundle.identity;
  keys["reglas"] = bundle.rules.edition.number();
  keys["semilla"] = start.seed;
  if (start.key) keys["clave"] = key_text(*start.key);
  if (!start.names.empty()) keys["nombres"] = start.names;
  keys["dificultad"] = name_of(difficulty_names, start.difficulty);
  keys["asistida"] = recording.assisted;
  if (!start.saved.is_null()) keys["guardado"] = start.saved;
  if (!start.overrides.empty()) keys["ajustes"] = Json::parse(start.overrides);
  keys["partida"] = Json::parse(recording.claim);
  return key_lines(keys);
}

Json checkpoints_json(const Recording& recording) {
  Json json;
  json["cada"] = recording.interval;
  Json& list = json["lista"] = Json::array();
  for (const uint64_t checkpoint : recording.checkpoints) list.push_back(to_hex(checkpoint));
  return json;
}

/// Into a text that never grows, since a part may be most of the memory.
std::string concatenated(std::initializer_list<std::string_view> parts) {
  size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text;
  text.reserve(size);
  for (const std::string_view part : parts) text += part;
  return text;
}

}  // namespace

std::optional<JsonReader> claimed_fault(const JsonReader& claim) {
  const std::optional<JsonReader> error = claim.find("error");
  return error && error->is_object() ? error->find("codigo") : error;
}

Recording read_recording(std::string_view text, const Bundle& bundle, bool any_version) {
  const JsonReader root = open_recording(text);
  const bool packed = root["formato"].number() == packed_format.version;
  if (!packed) plain_format.check_size(text.size());
  check_versions(root, bundle, any_version);
  for (const char* key : {"semilla", "dificultad"}) (void)root[key];
  Recording recording;
  recording.start = read_start(root);
  recording.assisted = root.flag("asistida");
  const JsonReader claim = root["partida"];
  recording.claim = claim.object();
  recording.frames = static_cast<Frame>(claim["cuadros"].integer(0, longest_match));
  recording.fingerprint = read_fingerprint(claim["huella"]);
  const InputBounds bounds{
      .channels = bundle.channels, .last_frame = recording.frames, .drops_others = any_version};
  recording.inputs = packed ? read_packed(root["canales"], root["entradas"], bounds)
                            : read_pairs(root["entradas"], bounds);
  recording.start.seats = recording.inputs.first().seats;
  recording.interval = static_cast<Frame>(root["huellas"]["cada"].integer(1, longest_match));
  const JsonReader checkpoints = root["huellas"]["lista"];
  for (size_t i = 0; i < checkpoints.size(); ++i) {
    recording.checkpoints.push_back(read_fingerprint(checkpoints.at(i)));
  }
  return recording;
}

std::string write_recording(const Recording& recording, const Bundle& bundle) {
  const std::string head = head_lines(recording, bundle);
  const std::string tail = ",\n  \"huellas\": " + json_text(checkpoints_json(recording)) + "\n}\n";
  if (const auto pairs = pairs_text(recording.inputs, plain_format.max_bytes)) {
    std::string text =
        concatenated({"{\n  \"formato\": 1,\n", head, "  \"entradas\": ", *pairs, tail});
    if (text.size() <= plain_format.max_bytes) return text;
  }
  Json names;
  for (const Channel& channel : recording.inputs.channels) names["canales"].push_back(channel.name);
  std::string text = concatenated({"{\n  \"formato\": 2,\n", head, key_lines(names),
                                   "  \"entradas\": \"", recording.inputs.packed, "\"", tail});
  packed_format.check_size(text.size());
  return text;
}

}  // namespace gg
