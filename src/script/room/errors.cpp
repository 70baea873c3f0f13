#include "script/room/errors.hpp"

#include <optional>

#include "base/reason_json.hpp"
#include "base/text.hpp"
#include "script/calls/call.hpp"

namespace gg {
namespace {

constexpr size_t longest_words = 1023;

// Whatever is built on the process's heap here waits in a static while the arena is asked for
// memory, so that a fatal exit leaks nothing.

struct Note {
  /// The error's message, and the words that replace it.
  std::string caught;
  std::string words;
  std::string reason;
};

std::string words_of(const Reason& reason, std::string_view hint = "") {
  const std::string words = reason.words().append(hint);
  return std::string(clip(words.c_str(), longest_words));
}

std::string reason_text(const Reason& reason) {
  Json json;
  add_reason(json, reason);
  json.erase("mensaje");
  return json_text(json);
}

/// Its three texts, each ended by a zero.
void attach(JSContext* context, JSValueConst error, const Note& note) {
  String packed;
  for (const std::string* text : {&note.caught, &note.words, &note.reason}) {
    packed.append(*text).push_back('\0');
  }
  JS_SetErrorNote(context, error, packed.data(), packed.size());
}

/// A wrong argument is known by its name and its problem, but not by values that may be reworded.
std::string short_words(const Reason& reason) {
  const std::string_view key = reason.key();
  if (key != slip::wrong_argument.key && key != slip::lost_in_json.key) return reason.key();
  return std::string(reason.key()) + " " + quote(std::get<std::string>(reason.details()[0].value));
}

}  // namespace

const Misuse* set_aside(Misuse&& misuse) {
  static std::optional<Misuse> kept;
  return &kept.emplace(std::move(misuse));
}

JSValue throw_misuse(Room& room, const char* owner, const char* member, const Misuse& misuse) {
  static Note note;
  note.words = std::string(owner) + (*owner == '\0' ? "" : ".") + member + ": ";
  note.caught = note.words + (room.edition().short_errors ? short_words(misuse.reason)
                                                          : words_of(misuse.reason, misuse.hint));
  note.words += words_of(misuse.reason);
  note.reason = reason_text(misuse.reason);

  JSContext* context = room.context;
  room.budget.charge(Cost::misuse);
  JS_ThrowTypeError(context, "%s", "");
  // The engine's own formatting cuts a message at 255 bytes.
  const JSValue error = JS_GetException(context);
  JS_DefinePropertyValueStr(context, error, "message",
                            JS_NewStringLen(context, note.caught.data(), note.caught.size()),
                            JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  attach(context, error, note);
  return JS_Throw(context, error);
}

void note_unknown_property(JSContext* context, JSValueConst error, JSValueConst object,
                           const char* name) {
  static Note note;
  {
    const Room& room = *static_cast<Room*>(JS_GetContextOpaque(context));
    const char* service = room.api.name_of_service(object);
    const Reason reason =
        service == nullptr
            ? Reason(slip::closed_object, {{"nombre", name}})
            : Reason(slip::unknown_property, {{"objeto", service},
                                              {"nombre", name},
                                              {"conocidas", room.api.members_of(service)}});
    note = {.caught = "object is not extensible",
            .words = words_of(reason),
            .reason = reason_text(reason)};
  }
  attach(context, error, note);
}

Explanation explain(Room& room, const Value& value) { return with_note(show(room, value), value); }

Explanation with_note(String text, const Value& value) {
  Explanation result{.words = std::move(text)};
  const char* packed = JS_GetErrorNote(value.get());
  if (packed == nullptr) return result;
  const auto next = [&] {
    const std::string_view text = packed;
    packed += text.size() + 1;
    return text;
  };
  const std::string_view caught = next();
  const std::string_view words = next();
  // The script may have added to the message, or replaced it.
  if (const size_t at = result.words.find(caught); at != String::npos) {
    result.words.replace(at, caught.size(), words);
    result.reason = next();
  }
  return result;
}

Explanation explain(const Reason& reason) {
  static Note note;
  note = {.words = words_of(reason), .reason = reason_text(reason)};
  return {.words = String(note.words), .reason = String(note.reason)};
}

}  // namespace gg
