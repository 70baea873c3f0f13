#include "explorer/findings.hpp"

namespace gg::explorer {

std::string fault_name(const Walker& walker) {
  if (walker.broken()) return std::string(broken_prefix) + *walker.broken();
  const Fault& fault = walker.simulation().fault();
  if (!fault) return "";
  const std::string code = name_of(fault_names, fault.code);
  const std::string_view stack = fault.stack;
  constexpr std::string_view file = "juego.js:";
  const auto line_at = [&](size_t at) {
    const size_t start = stack.rfind('\n', at) + 1;
    return stack.substr(start, stack.find('\n', at) - start);
  };
  if (stack.find(file) == std::string_view::npos) return code;
  if (fault.code != FaultCode::operations) return code + std::string(line_at(stack.find(file)));
  // An endless loop is stopped at any of its lines, so the outermost function stands for it.
  const std::string_view outermost = line_at(stack.rfind(file));
  return code + std::string(outermost.substr(0, outermost.find(file)));
}

void Findings::add(Finding::Kind kind, const std::string& name, const Trail& trail) {
  for (Finding& known : list) {
    if (known.kind != kind || known.name != name) continue;
    const bool is_better = kind == Finding::Kind::win ? trail->plays < known.trail->plays
                                                      : 2 * trail->frame < known.trail->frame;
    if (is_better) known = {.kind = kind, .name = name, .trail = trail};
    return;
  }
  if (count(kind) < limit::search_faults)
    list.push_back({.kind = kind, .name = name, .trail = trail});
}

bool Findings::has(Finding::Kind kind, const std::string& name) const {
  return std::ranges::any_of(
      list, [&](const Finding& known) { return known.kind == kind && known.name == name; });
}

size_t Findings::count(Finding::Kind kind) const {
  return static_cast<size_t>(std::ranges::count(list, kind, &Finding::kind));
}

const Finding* Findings::win() const {
  const auto found = std::ranges::find(list, Finding::Kind::win, &Finding::kind);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace gg::explorer
