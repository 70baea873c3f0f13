#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "match/stored/bundle.hpp"
#include "script/quickjs/hook.h"

namespace gg::debugger {

/// The script that something belongs to.
enum class Side : uint8_t { game, bot };
inline constexpr std::array sides{Side::game, Side::bot};
inline constexpr std::array side_names{"juego", "bot"};

/// In the bundle, from 1.
struct Position {
  int line = 0;
  int column = 0;

  friend auto operator<=>(const Position&, const Position&) = default;
};

/// Where the debugger can stop: a statement, or the like.
struct Mark {
  uint32_t number = 0;
  JSMarkKind kind = JS_MARK_STATEMENT;
  Position position;
  /// Where its code begins, if it has any.
  uint32_t pc = 0;
  /// The innermost variable of a block that is in scope, or -1.
  int scope = -1;
  /// Whether it is in one of the author's files, and steps stop at it.
  bool is_own = false;
};

/// A mark is passed just before the instruction at `pc`, if `when` holds. One that has no
/// instruction, such as a `debugger` in an `if`, is known only by the way that led there.
struct Crossing {
  enum class When : uint8_t { fell_in, always, truthy, falsy };

  uint32_t pc = 0;
  When when = When::always;
  /// Among its function's.
  uint32_t mark = 0;
};

struct Local {
  std::string name;
  bool in_block = false;
  int outer = -1;
};

/// What an instruction may write, by its name.
struct Store {
  JSEffect effect;
  std::string name;

  friend auto operator<=>(const Store&, const Store&) = default;
};

struct Function {
  /// What the hook needs of each byte of code.
  struct Byte {
    /// 1 + the first crossing there, or 0.
    uint32_t crossing : 28 = 0;
    uint32_t effect : 4 = JS_EFFECT_NONE;
  };

  uint32_t number = 0;
  /// The one that src/compiler knows it by.
  uint32_t compiled_number = 0;
  Side side = Side::game;
  std::string name;
  Position position;
  bool has_this = false;
  bool is_constructor = false;
  /// Whether any of its marks is.
  bool is_own = false;
  /// In order of `pc`.
  std::vector<Mark> marks;
  std::vector<Crossing> crossings;
  std::vector<Byte> bytes;
  std::vector<Local> locals;
  std::vector<std::string> captured;
  /// Each once.
  std::vector<Store> stores;

  /// The last mark whose code begins by `pc`, or null.
  [[nodiscard]] const Mark* mark_before(uint32_t pc, bool whole_statement) const;
};

/// What is known of a game's scripts before they run. It comes from compiling them once more.
class Outline {
 public:
  Outline(const Bundle& bundle, bool with_bot);

  /// Gives each function of a room's script its `Function`, as the tag that the hook is told of.
  void tag(Side side, JSContext* context);
  /// Sets `is_own`, from the numbers of marks.
  void own(const std::vector<uint32_t>& marks);

  [[nodiscard]] const std::deque<Function>& functions() const { return functions_; }
  /// The function that is a script's top level. Null if it has none, or it does not compile.
  [[nodiscard]] const Function* top(Side side) const { return tops_[static_cast<size_t>(side)]; }
  [[nodiscard]] size_t mark_count() const { return owners_.size(); }
  [[nodiscard]] const Function& owner_of(uint32_t mark) const { return functions_[owners_[mark]]; }

 private:
  void read(Side side, const std::string& code, const Edition& edition);

  std::deque<Function> functions_;
  std::array<const Function*, sides.size()> tops_{};
  /// The function of each mark.
  std::vector<uint32_t> owners_;
};

/// Null for what `eval` compiled.
[[nodiscard]] inline const Function* function_of(const JSActivation* call) {
  return static_cast<const Function*>(JS_TagOf(call));
}

}  // namespace gg::debugger
