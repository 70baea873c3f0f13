#include "debugger/documents.hpp"

#include <algorithm>

#include "match/refusals.hpp"

namespace gg::debugger {
namespace {

constexpr int64_t largest_count = int64_t{1} << 52;

uint32_t read_count(const JsonReader& count) {
  return static_cast<uint32_t>(count.integer(0, UINT32_MAX));
}

std::vector<std::string> read_texts(const JsonReader& list) {
  return read_list(list, [](const JsonReader& text) { return text.text(); });
}

Expression read_expression(const JsonReader& expression) {
  return {expression[wire::Expression::code].text(),
          read_list(expression[wire::Expression::names], [](const JsonReader& name) {
            return Expression::Name{name.at(0).text(), read_texts(name.at(1)), name.at(2).text()};
          })};
}

}  // namespace

Frame read_frame(const JsonReader& frame) {
  return static_cast<Frame>(frame.integer(0, UINT32_MAX - 1));
}

size_t read_choice(const JsonReader& choice, std::span<const char* const> names) {
  const auto found = std::ranges::find(names, choice.text());
  if (found == names.end()) choice.refuse(refusals::unknown_request);
  return static_cast<size_t>(found - names.begin());
}

Moment read_moment(const JsonReader& moment) {
  return {.frame = read_frame(moment.at(0)),
          .phase = static_cast<Phase>(moment.at(1).integer(0, static_cast<int>(Phase::end))),
          .operations = moment.at(2).integer(0, largest_count),
          .pc = read_count(moment.at(3)),
          .step = read_count(moment.at(4)),
          .function = static_cast<int32_t>(moment.at(5).integer(Moment::no_function, INT32_MAX))};
}

Pass read_pass(const JsonReader& pass) { return {read_frame(pass.at(0)), read_count(pass.at(1))}; }

uint32_t read_mark(const JsonReader& mark, const Outline& outline) {
  return static_cast<uint32_t>(mark.integer(0, static_cast<int64_t>(outline.mark_count()) - 1));
}

std::vector<Point> read_points(const JsonReader& points, const Outline& outline) {
  return read_list(points, [&](const JsonReader& source) {
    Point point{read_mark(source[wire::Point::mark], outline)};
    if (const auto code = source.find(wire::Point::expression))
      point.expression = read_expression(*code);
    return point;
  });
}

Reference read_reference(const JsonReader& source, const Timeline& timeline) {
  using Keys = wire::Reference;
  using Root = Reference::Root;
  const std::span known_sides = std::span(side_names).first(timeline.has(Side::bot) ? 2 : 1);
  Reference reference{.side = static_cast<Side>(read_choice(source[Keys::side], known_sides))};
  if (const auto level = source.find(Keys::level)) reference.level = level->integer(0, INT32_MAX);
  if (const auto path = source.find(Keys::path)) {
    reference.path =
        read_list(*path, [](const JsonReader& index) { return size_t{read_count(index)}; });
  }
  if (const auto scope = source.find(Keys::scope)) {
    reference.root = std::array{
        Root::local, Root::captured}[read_choice(*scope, std::array{"local", "captured"})];
  } else if (const auto top = source.find(Keys::top)) {
    reference.root = Root::top;
    reference.top = read_texts(*top);
  } else {
    reference.expression = read_expression(source[Keys::expression]);
  }
  if (const auto place = source.find(Keys::place)) {
    constexpr std::array roots{Root::variable, Root::property, Root::entry};
    reference.root = roots[read_choice(*place, std::array{"variable", "property", "entry"})];
  }
  return reference;
}

Json outline_json(const Outline& outline) {
  constexpr std::array kind_names{"statement", "debugger", "turn", "member"};
  Json functions = Json::array();
  Json marks = Json::array();
  for (const Function& function : outline.functions()) {
    functions.push_back(Json::array({name_of(side_names, function.side), function.name,
                                     function.position.line, function.position.column}));
    for (const Mark& mark : function.marks) {
      marks.push_back(Json::array(
          {function.number, kind_names[mark.kind], mark.position.line, mark.position.column}));
    }
  }
  Json json;
  json[wire::Outline::functions] = std::move(functions);
  json[wire::Outline::marks] = std::move(marks);
  for (const Side side : sides) {
    const Function* top = outline.top(side);
    json[wire::Outline::variables][name_of(side_names, side)] =
        top != nullptr ? Json(top->captured) : Json::array();
  }
  return json;
}

Json moment_json(const Moment& moment) {
  return Json::array({moment.frame, static_cast<int>(moment.phase), moment.operations, moment.pc,
                      moment.step, moment.function});
}

Json pass_json(Pass pass) { return Json::array({pass.frame, pass.ordinal}); }

Json trouble_json(const Trouble& trouble) {
  constexpr std::array kind_names{"thrown", "unset", "endless", "no-place", "impure"};
  Json json;
  json[wire::Trouble::kind] = name_of(kind_names, trouble.kind);
  if (trouble.kind == Trouble::Kind::unset) json[wire::Trouble::name] = trouble.text;
  if (trouble.kind == Trouble::Kind::thrown) json[wire::Trouble::mensaje] = trouble.text;
  if (!trouble.reason.empty()) json.update(Json::parse(trouble.reason));
  return json;
}

Json sample_json(Sample sample) {
  Json json;
  json[wire::Sample::pass] = pass_json(sample.pass);
  json[wire::Sample::frame] = sample.frame;
  json[wire::Sample::point] = sample.point;
  if (sample.trouble) {
    json[wire::Sample::trouble] = trouble_json(*sample.trouble);
  } else {
    json[wire::Sample::text] = std::move(sample.text);
    json[wire::Sample::data] = std::move(sample.data);
  }
  return json;
}

}  // namespace gg::debugger
