#pragma once

#include "base/json_reader.hpp"
#include "debugger/searches/passes.hpp"
#include "debugger/values/reference.hpp"

// The debugger's values as runtime/host/contract/debugging.ts has them. Reading throws Refusal.

namespace gg::debugger {

[[nodiscard]] Frame read_frame(const JsonReader& frame);
/// Its place among `names`.
[[nodiscard]] size_t read_choice(const JsonReader& choice, std::span<const char* const> names);
[[nodiscard]] Moment read_moment(const JsonReader& moment);
[[nodiscard]] Pass read_pass(const JsonReader& pass);
[[nodiscard]] uint32_t read_mark(const JsonReader& mark, const Outline& outline);
[[nodiscard]] std::vector<Point> read_points(const JsonReader& points, const Outline& outline);
[[nodiscard]] Reference read_reference(const JsonReader& reference, const Timeline& timeline);

template <class Read>
[[nodiscard]] auto read_list(const JsonReader& list, Read read) {
  std::vector<decltype(read(list))> items;
  for (size_t i = 0; i < list.size(); ++i) items.push_back(read(list.at(i)));
  return items;
}

[[nodiscard]] Json outline_json(const Outline& outline);
[[nodiscard]] Json moment_json(const Moment& moment);
[[nodiscard]] Json pass_json(Pass pass);
[[nodiscard]] Json trouble_json(const Trouble& trouble);
[[nodiscard]] Json sample_json(Sample sample);

}  // namespace gg::debugger
