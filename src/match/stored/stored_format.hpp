#pragma once

#include "base/edition.hpp"
#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "match/refusals.hpp"

namespace gg {

/// How a kind of stored file is named and bounded.
struct StoredFormat {
  /// Its `tipo`, and what messages call it.
  const char* kind;
  const char* what;
  /// The code for a file that cannot be read.
  const char* unreadable;
  int version;
  size_t max_bytes;

  void check_size(size_t bytes) const {
    if (bytes <= max_bytes) return;
    throw Refusal("DEMASIADO_GRANDE",
                  Reason(refusals::too_large, {{"documento", what}, {"mib", max_bytes >> 20}}));
  }

  /// Checks the size, the syntax, `tipo` and `formato`, in that order. Throws Refusal.
  [[nodiscard]] JsonReader open(std::string_view text) const {
    check_size(text.size());
    JsonReader root = JsonReader::open(text, what, unreadable);
    if (root["tipo"].text() != kind)
      root["tipo"].refuse(Reason(refusals::other_kind, {{"tipo", kind}}));
    check_format(root, version);
    return root;
  }

  void check_format(const JsonReader& root, int newest) const {
    const int64_t found = root["formato"].integer(1, INT32_MAX);
    if (found > newest) {
      throw Refusal("FORMATO_NUEVO",
                    Reason(refusals::newer_format,
                           {{"documento", what}, {"formato", found}, {"maximo", newest}}));
    }
  }

  /// The edition that a document's `reglas` names. Throws Refusal for one of a later release.
  [[nodiscard]] Edition edition(const JsonReader& number) const {
    const int64_t found = number.integer(Edition::first, INT32_MAX);
    if (found <= Edition::newest) return Edition(static_cast<int>(found));
    throw Refusal("REGLAS_NUEVAS",
                  Reason(refusals::newer_rules,
                         {{"documento", what}, {"reglas", found}, {"maximo", Edition::newest}}));
  }
};

}  // namespace gg
