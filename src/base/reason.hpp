#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gg {

/// One way in which something can be wrong. Each layer keeps its own in one table.
struct Wording {
  /// Stable. Hosts get it as `motivo`.
  const char* key;

  /// Its Spanish, from runtime/host/words/es/core.json. `{name}` stands for a value, and `{name:q}`
  /// for a text between quotes, cut short.
  [[nodiscard]] const char* text() const;
};

/// Why something was refused: a key and values, which are put into words last. It lives on the
/// process's heap, never in an arena.
class Reason {
 public:
  using Texts = std::vector<std::string>;
  /// A part of a sentence can be a reason of its own, such as the "un texto" that was expected.
  using Part = std::shared_ptr<const Reason>;

  struct Detail {
    Detail(const char* detail_name, std::integral auto number)
        : name(detail_name), value(static_cast<int64_t>(number)) {}
    Detail(const char* detail_name, double number) : name(detail_name), value(number) {}
    Detail(const char* detail_name, std::string_view text)
        : name(detail_name), value(std::string(text)) {}
    Detail(const char* detail_name, Texts texts) : name(detail_name), value(std::move(texts)) {}
    Detail(const char* detail_name, Reason part)
        : name(detail_name), value(std::make_shared<const Reason>(std::move(part))) {}

    const char* name;
    std::variant<int64_t, double, std::string, Texts, Part> value;
  };

  // NOLINTNEXTLINE(*-explicit-*): a wording with no values is a whole reason
  Reason(const Wording& wording, std::initializer_list<Detail> details = {})
      : wording_(wording), details_(details) {}

  [[nodiscard]] const char* key() const { return wording_.key; }
  [[nodiscard]] const std::vector<Detail>& details() const { return details_; }
  [[nodiscard]] std::string words() const;

 private:
  Wording wording_;
  std::vector<Detail> details_;
};

/// Any list of names, as a reason's value.
template <class Names>
[[nodiscard]] Reason::Texts texts_of(const Names& names) {
  return {names.begin(), names.end()};
}

}  // namespace gg
