#include "debugger/look.hpp"

#include "debugger/documents.hpp"
#include "match/requests/report.hpp"

namespace gg::debugger {
namespace {

constexpr size_t most_levels = 100;
constexpr size_t most_children = 200;

Json stack_json(const Tracer& here) {
  Json stack = Json::array();
  for (const Level& level : stack_at(here, most_levels)) {
    const Position position = level.position(here.timeline.room(here.side()).context);
    stack.push_back({{wire::Level::inFunction, level.function->number},
                     {wire::Level::line, position.line},
                     {wire::Level::column, position.column}});
  }
  return stack;
}

const char* kind_of(const Child& child) {
  if (child.kind == Child::Kind::variable) return "variable";
  const bool has_name = JS_IsString(child.key) != 0 || JS_IsNumber(child.key) != 0 ||
                        JS_PeekIsPrivate(child.key) != 0;
  return child.kind != Child::Kind::inner && has_name ? "property" : "inner";
}

/// Null for a getter that throws, such as `texto` on a piece that has none.
Json child_json(Room& room, const Referent& parent, const Child& child) {
  Json json;
  bool is_read = false;
  try {
    const Value value = value_of_child(room, parent.value().get(), child);
    is_read = true;
    json[wire::Child::name] = name_of_child(room, child);
    json[wire::Child::kind] = kind_of(child);
    json[wire::Child::opens] = JS_IsObject(value.get()) != 0;
    json[wire::Child::text] = "?";
    json[wire::Child::text] = text_of(room, value.get());
  } catch (const ScriptThrew&) {
    JS_FreeValue(room.context, JS_GetException(room.context));
  }
  return is_read ? json : Json();
}

void answer(const Tracer& here, Room& room, const Question& question, bool with_getters,
            Json& shown) {
  const Referent referent(here, room, question.reference);
  if (question.reference.root == Reference::Root::value && question.reference.path.empty()) {
    shown[wire::Shown::text] = text_of(room, referent.value().get());
    shown[wire::Shown::data] = data_of(room, referent.value().get());
  }
  const std::vector<Child> children = referent.children();
  shown[wire::Shown::total] = children.size();
  if (!question.list_from) return;
  Json listed = Json::array();
  const size_t first = std::min(*question.list_from, children.size());
  for (size_t i = first; i < std::min(children.size(), first + most_children); ++i) {
    if (children[i].kind == Child::Kind::getter && !with_getters) continue;
    Json child = child_json(room, referent, children[i]);
    if (child.is_null()) continue;
    child[wire::Child::index] = i;
    listed.push_back(std::move(child));
  }
  shown[wire::Shown::children] = std::move(listed);
  if (children.size() > first + most_children) shown[wire::Shown::next] = first + most_children;
}

void describe_moment(const Tracer& here, std::optional<size_t> log_from, Json& json) {
  const Simulation& simulation = here.timeline.simulation();
  json[wire::Look::at] = moment_json(here.moment());
  const bool is_counted = here.side() == Side::bot || here.moment().phase == Phase::bot;
  json[wire::Look::frame] = is_counted ? simulation.frame() : here.moment().frame;
  json[wire::Look::side] = name_of(side_names, here.side());
  json[wire::Look::stack] = stack_json(here);
  json[wire::Look::log] = log_from ? log_json(here.timeline.log_from(*log_from)) : Json::array();
  json[wire::Look::values] = Json::array();
  if (here.moment().phase != Phase::end) return;
  json[wire::Look::scoreboard] = scoreboard_json(simulation);
  json[wire::Look::operations] = simulation.room().budget.total();
}

}  // namespace

Json look(Timeline& timeline, const Moment& at, std::span<const Question> questions,
          std::optional<size_t> log_from) {
  Json json;
  size_t next = 0;
  bool with_getters = true;
  // Each question is put to the match as it was, so one that changes it is the last of its replay.
  const auto ask = [&](const Tracer& here) {
    if (json.is_null()) describe_moment(here, log_from, json);
    for (bool changed = false; !changed && next < questions.size();) {
      const Question& question = questions[next];
      Json shown = Json::object();
      AsideOutcome outcome{.trouble = Trouble{Trouble::Kind::no_place}};
      if (!timeline.room(question.reference.side).cut_short) {
        outcome = aside(timeline, question.reference.side, next + 1 < questions.size(),
                        [&](Room& room) { answer(here, room, question, with_getters, shown); });
      }
      changed = outcome.changed;
      // A getter that never ends is no reason to hide the fields beside it.
      const bool is_endless = outcome.trouble && outcome.trouble->kind == Trouble::Kind::endless;
      with_getters = !(is_endless && with_getters && shown.contains(wire::Shown::total));
      if (!with_getters) continue;
      if (outcome.trouble) shown = {{wire::Shown::trouble, trouble_json(*outcome.trouble)}};
      json[wire::Look::values].push_back(std::move(shown));
      ++next;
    }
  };
  while (visit_moment(timeline, at, ask) && next < questions.size()) {
  }
  return json;
}

}  // namespace gg::debugger
