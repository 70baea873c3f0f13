#include "script/services/publish.hpp"

#include <algorithm>

#include "script/listeners.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

Published& entry_for(State& state, const String& key, bool reported) {
  if (Published* entry = find_published(state, key)) {
    if (entry->reported == reported) return *entry;
    throw Misuse(slip::key_in_use,
                 {{"clave", key}, {"miembro", entry->reported ? "anotar" : "vigilar"}});
  }
  if (state.published.size() == limit::published_keys) {
    throw Misuse(slip::too_many_keys, {{"maximo", limit::published_keys}});
  }
  state.published.push_back({.key = key, .json = "null", .reported = reported});
  return state.published.back();
}

}  // namespace

Published* find_published(State& state, std::string_view key) {
  const auto found = std::find_if(state.published.begin(), state.published.end(),
                                  [key](const Published& entry) { return entry.key == key; });
  return found == state.published.end() ? nullptr : &*found;
}

Value annotate(Call& call) {
  const String key = call.argument(0, "clave").text();
  String json = call.argument(1, "valor").json(JsonUse::read, key.c_str());
  entry_for(call.state, key, true).json = std::move(json);
  return {};
}

/// A second watch of a key takes the place of the first.
Value watch(Call& call) {
  String key = call.argument(0, "clave").text();
  Value function = call.argument(1, "fn").function();
  entry_for(call.state, key, false);
  for_each_listener(call.room, Event::watch, 0, [&](const Listener& earlier) {
    if (earlier.label == key) forget(call.room, earlier.id);
  });
  listen(call.room,
         {.event = Event::watch, .label = std::move(key), .function = std::move(function)});
  return {};
}

void publish_watched(Room& room) {
  for_each_listener(room, Event::watch, 0, [&](const Listener& listener) {
    const Argument value(room, room.call(listener.function), listener.label.c_str());
    String json = value.given() ? value.json() : "null";
    entry_for(*room.state, listener.label, false).json = std::move(json);
  });
}

}  // namespace gg
