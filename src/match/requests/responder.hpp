#pragma once

#include <span>

#include "base/heartbeat.hpp"
#include "match/game.hpp"

namespace gg {

/// A kind of request beyond those that every build answers. `game` is null until one is opened.
struct Tool {
  const char* name;
  Json (*run)(const std::shared_ptr<Game>& game, const JsonReader& request,
              const Heartbeat& heartbeat);
};

/// The text of a `Reply` (runtime/host/contract/protocol.ts): what `work` returns, or the Refusal
/// that it throws.
[[nodiscard]] std::string reply(const std::function<Json()>& work);

/// Answers the requests of runtime/host/contract/protocol.ts. Every host is a thin shell around
/// one.
class Responder {
 public:
  explicit Responder(std::span<const Tool> tools = {}) : tools_(tools) {}

  /// `heartbeat` is called at most a few times a second, unless the request has `latirDesde`.
  [[nodiscard]] std::string answer(std::string_view text, const Heartbeat& heartbeat);

  /// That of `Setup`, for every match played by `correr`.
  std::function<void(Room&)> tamper;

 private:
  [[nodiscard]] Json dispatch(const JsonReader& request, const Heartbeat& heartbeat);

  std::span<const Tool> tools_;
  std::shared_ptr<Game> game_;
};

}  // namespace gg
