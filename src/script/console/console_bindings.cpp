#include "base/text.hpp"
#include "script/console/format.hpp"
#include "script/console/inspector.hpp"
#include "script/console/table.hpp"
#include "script/room/errors.hpp"
#include "script/services/bindings.hpp"

// Every member formats, even once the log is full, because that is charged and can run script.

namespace gg {
namespace {

constexpr std::array levels{"log", "warn", "error"};
constexpr uint32_t deepest_group = 16;

void print(const Call& call, std::string_view text, size_t level = 0) {
  const Room& room = call.room;
  const size_t indent = size_t{2} * std::min(room.console_groups, deepest_group);
  const String line = String(indent, ' ') + layout::indented(clip(text, Log::max_bytes), indent);
  room.log->write(call.state.frame, levels[level], room.role == Role::game ? "juego" : "bot", line);
}

/// Without `faithful_values`.
String join_arguments(const Call& call) {
  String line;
  for (size_t i = 0; i < call.count(); ++i) {
    line.append(i == 0 ? "" : " ")
        .append(explain(call.room, call.argument(i, "valor").value()).words);
  }
  return line;
}

template <size_t level>
Value write(Call& call) {
  print(call, call.room.edition().faithful_values ? format_arguments(call) : join_arguments(call),
        level);
  return {};
}

Value write_object(Call& call) {
  Inspector::Options options;
  if (const Argument given = call.argument(1, "opciones"); given.is_object()) {
    const Argument depth = given["depth"];
    const Range any{.min = -1, .max = Inspector::deepest, .whole = true, .lenient = true};
    options.depth =
        depth.is_null() ? Inspector::deepest : static_cast<int>(depth.number_or(2, any));
    options.shows_hidden = given["showHidden"].boolean_or(false);
  }
  print(call, Inspector(call.room).inspect(call.argument(0, "valor").value(), options));
  return {};
}

Value write_table(Call& call) {
  const Argument rows = call.argument(0, "filas");
  if (!rows.is_object()) return write<0>(call);
  print(call, draw_table(rows, call.argument(1, "columnas")));
  return {};
}

Value open_console_group(Call& call) {
  if (call.count() > 0) write<0>(call);
  ++call.room.console_groups;
  return {};
}

Value close_console_group(Call& call) {
  if (call.room.console_groups > 0) --call.room.console_groups;
  return {};
}

constexpr std::array console_members{
    query("log", write<0>),
    query("info", write<0>),
    query("debug", write<0>),
    query("warn", write<1>),
    query("error", write<2>),
    since(3, query("dir", write_object)),
    since(3, query("table", write_table)),
    since(3, query("group", open_console_group)),
    since(3, query("groupCollapsed", open_console_group)),
    since(3, query("groupEnd", close_console_group)),
};

}  // namespace

void install_console(Room& room) {
  room.api.set_global("console", room.api.service("console", console_members));
  if (!room.edition().faithful_values) return;
  const Value symbol = room.make.wrap(JS_GetGlobalObject(room.context))["Symbol"];
  const Value custom =
      room.call(symbol["for"], {room.make.text("nodejs.util.inspect.custom").get()});
  room.kept.tag_key = JS_ValueToAtom(room.context, symbol["toStringTag"].get());
  room.kept.inspect_key = JS_ValueToAtom(room.context, custom.get());
}

}  // namespace gg
